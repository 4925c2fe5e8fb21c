#include "layout.h"

#include <algorithm>
#include <cmath>

namespace cardmatch {
namespace {

// The room around a card, in card widths.
constexpr double sideRoom = 0.06;
constexpr double leastEndRoom = 0.08;
constexpr double mostRoom = 0.13;

} // namespace

int Box::overlapWith(const Box& other) const {
    return std::max(std::min(right(), other.right()) - std::max(x, other.x), 0) *
           std::max(std::min(bottom(), other.bottom()) - std::max(y, other.y), 0);
}

Box Box::withSize(Extent size) const {
    return {x + (width - size.width) / 2, y + (height - size.height) / 2, size.width, size.height};
}

Layout Layout::of(const Grid& grid, Viewport viewport) {
    const int gap = grid.hasHalves() ? viewport.area.height / 18 : 0;
    const Extent cell{viewport.area.width / grid.columns(),
                      (viewport.area.height - gap) / grid.rows()};
    const double widest = std::max(cell.width, 1) / (1 + 2 * sideRoom);
    const double tallness = std::clamp(cell.height / widest - 2 * leastEndRoom,
                                       viewport.cards.flattest, viewport.cards.tallest);
    const double width = std::min(widest, cell.height / (tallness + 2 * leastEndRoom));
    const Extent card{std::max(static_cast<int>(width), 1),
                      std::max(static_cast<int>(std::lround(std::floor(width) * tallness)), 1)};
    const auto margins = [&](int spare) {
        return 2 * std::clamp(spare / 2, 0, static_cast<int>(std::ceil(card.width * mostRoom)));
    };
    return {card,
            {card.width + margins(cell.width - card.width),
             card.height + margins(cell.height - card.height)},
            gap};
}

Box Layout::slotOf(Place place, const Grid& grid, Extent area) const {
    const Cell cell = grid.cellOf(place);
    const int left = (area.width - grid.columnsIn(cell.row) * slot.width) / 2;
    const int top =
        (area.height - grid.rows() * slot.height - gap) / 2 + (grid.isInLowerHalf(place) ? gap : 0);
    return {left + cell.column * slot.width, top + cell.row * slot.height, slot.width, slot.height};
}

Grid gridFor(const Grid& dealt, Viewport viewport) {
    const bool isWholePack = dealt.rows() == 4 && dealt.places() >= 48;
    const bool isWide = viewport.area.width * 5 >= viewport.area.height * 6;
    if (isWholePack && isWide && viewport.cards.flattest > 1) {
        return dealt;
    }
    const auto merit = [&](const Grid& grid) {
        const Extent card = Layout::of(grid, viewport).card;
        return card.width * card.height * (grid.isRectangle() ? (isWide ? 23 : 26) : 20);
    };
    Grid best = dealt;
    for (int rows = 2; rows <= dealt.places() / 2; rows += dealt.hasHalves() ? 2 : 1) {
        if (const Grid grid = dealt.withRows(rows); merit(grid) > merit(best)) {
            best = grid;
        }
    }
    return best;
}

Cursor Cursor::moved(const Grid& grid, Move move) const {
    const Cell from = grid.cellOf(place);
    const int wanted = wantedColumn.value_or(from.column);
    const auto toRow = [&](int row) { return Cursor{grid.nearestTo({row, wanted}), wanted}; };
    const auto toColumn = [&](int column) { return Cursor{grid.nearestTo({from.row, column})}; };
    switch (move) {
    case Move::Left:
        return toColumn(from.column - 1);
    case Move::Right:
        return toColumn(from.column + 1);
    case Move::RowStart:
        return toColumn(0);
    case Move::RowEnd:
        return toColumn(grid.columns());
    case Move::Up:
        return toRow(from.row - 1);
    case Move::Down:
        return toRow(from.row + 1);
    case Move::Top:
        return toRow(0);
    case Move::Bottom:
        return toRow(grid.rows());
    case Move::First:
        return {0};
    case Move::Last:
        break;
    }
    return {grid.places() - 1};
}

} // namespace cardmatch
