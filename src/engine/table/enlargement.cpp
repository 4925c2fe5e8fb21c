#include "enlargement.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace cardmatch {
namespace {

Box movedInto(const Box& bounds, Box box) {
    box.x = std::max(std::min(box.x, bounds.right() - box.width), bounds.x);
    box.y = std::max(std::min(box.y, bounds.bottom() - box.height), bounds.y);
    return box;
}

int hiddenOf(std::span<const Box> others, const Box& box) {
    int hidden = 0;
    for (const Box& other : others) {
        hidden += box.overlapWith(other);
    }
    return hidden;
}

int gapBetween(const Box& a, const Box& b) {
    return std::max({a.x - b.right(), b.x - a.right(), 0}) +
           std::max({a.y - b.bottom(), b.y - a.bottom(), 0});
}

/// The box moved straight up, down, left and right until it lies against the other.
std::array<Box, 4> pushedAside(const Box& box, const Box& other, const Box& bounds) {
    const auto at = [&](int x, int y) { return movedInto(bounds, {x, y, box.width, box.height}); };
    return {at(box.x, other.y - box.height), at(box.x, other.bottom()),
            at(other.x - box.width, box.y), at(other.right(), box.y)};
}

/// Touching the card, which stays in sight so that its place can be remembered.
std::vector<Box> boxesBeside(const Box& card, Box box, const Box& bounds) {
    std::vector<Box> boxes;
    for (const int halves : {1, 0, 2}) {
        box.x = card.x + (card.width - box.width) * halves / 2;
        box.y = card.y + (card.height - box.height) * halves / 2;
        std::ranges::copy(pushedAside(box, card, bounds), std::back_inserter(boxes));
    }
    return boxes;
}

/// The boxes, and each pushed off what it would hide. A corner may have no other room.
std::vector<Box> withEvasions(const std::vector<Box>& boxes, std::vector<Box> inSight,
                              std::span<const Callout> callouts, const Box& bounds) {
    std::ranges::transform(callouts, std::back_inserter(inSight), &Callout::box);
    std::vector<Box> all = boxes;
    for (const Box& box : boxes) {
        for (const Box& other : inSight) {
            if (box.overlapWith(other) > 0) {
                std::ranges::copy(pushedAside(box, other, bounds), std::back_inserter(all));
            }
        }
    }
    return all;
}

/// The less the better, and the first of them counts most.
std::array<int, 4> harmOf(std::span<const Callout> callouts, std::span<const Callout> before,
                          std::vector<Box> inSight, std::span<const Box> inPlay) {
    std::array<int, 4> harm{};
    auto& [hiddenInSight, gaps, moves, hiddenInPlay] = harm;
    for (const Callout& callout : callouts) {
        hiddenInSight += hiddenOf(inSight, callout.box);
        gaps += gapBetween(callout.box, callout.card);
        moves += std::ranges::count(before, callout) == 0 ? 1 : 0;
        hiddenInPlay += hiddenOf(inPlay, callout.box);
        inSight.push_back(callout.box);
    }
    return harm;
}

/// In a round, the answers lie in the other half.
Box boundsFor(Place place, const Grid& grid, Extent area) {
    const int height = grid.hasHalves() ? area.height / 2 : area.height;
    return {0, grid.isInLowerHalf(place) ? height : 0, area.width, height};
}

} // namespace

CalloutScale CalloutScale::of(Extent board) {
    const auto [shorter, longer] = std::minmax(board.width, board.height);
    const double smallType = std::max(shorter / 36.0, 11.0);
    const auto margin = static_cast<int>(smallType * 0.7);
    const Extent callout{std::min(board.width * 90, longer * 42) / 100, board.height * 42 / 100};
    return {smallType,
            smallType * 1.7,
            margin,
            {std::max(callout.width - 2 * margin, 1), std::max(callout.height - 2 * margin, 1)}};
}

ShownGuess::ShownGuess(const Table& table) : matches_(table.matches) {
    follow(table, {});
}

void ShownGuess::follow(const Table& table, Time now) {
    if (std::exchange(matches_, table.matches) < table.matches) {
        const Guess found = table.found.back().places;
        places_ = {found.first, found.second};
        end_ = now + matchStays;
    }
    const auto isOpen = [&](Place place) { return table.spots[place].status == Status::Open; };
    std::vector<Place> open = places_;
    std::erase_if(open, std::not_fn(isOpen));
    for (Place place = 0; place < table.grid.places(); ++place) {
        if (isOpen(place) && std::ranges::count(open, place) == 0) {
            open.push_back(place);
        }
    }
    if (!open.empty() || now >= end_.value_or(now) || table.isOver()) {
        places_ = open.size() <= 2 ? open : std::vector<Place>(); // A first look is no guess.
        end_.reset();
    }
    std::erase_if(places_, [&](Place place) { return !table.spots[place].card; });
}

std::vector<Place> ShownGuess::inSight(Place cursor, std::optional<Place> pointedAt) const {
    std::vector<Place> places = places_;
    if (!places.empty()) {
        places.push_back(cursor);
        places.push_back(pointedAt.value_or(cursor));
    }
    return places;
}

std::vector<Callout> placeCallouts(const std::vector<Callout>& callouts,
                                   const std::vector<Callout>& before,
                                   const std::vector<Place>& inSight, const Table& table,
                                   Viewport viewport) {
    const Layout layout = Layout::of(table.grid, viewport);
    const auto cardAt = [&](Place place) {
        return layout.slotOf(place, table.grid, viewport.area).withSize(layout.card);
    };
    std::vector<Box> spared;
    std::vector<Box> inPlay;
    for (Place place = 0; place < table.grid.places(); ++place) {
        if (std::ranges::count(inSight, place) > 0) {
            spared.push_back(cardAt(place));
        } else if (table.canBePicked(place)) {
            inPlay.push_back(cardAt(place));
        }
    }
    // A guess has two cards, so every combination can be tried.
    std::vector<std::vector<Callout>> ways(1);
    for (const Callout& callout : callouts) {
        const Box card = cardAt(callout.place);
        const Box bounds = boundsFor(callout.place, table.grid, viewport.area);
        std::vector<Box> beside = boxesBeside(card, callout.box, bounds);
        if (const auto was = std::ranges::find(before, card, &Callout::card); was != before.end()) {
            beside.push_back(
                movedInto(bounds, {was->box.x, was->box.y, callout.box.width, callout.box.height}));
        }
        for (const auto& way : std::exchange(ways, {})) {
            for (const Box& box : withEvasions(beside, spared, way, bounds)) {
                ways.emplace_back(way).push_back({callout.place, box, card});
            }
        }
    }
    return std::ranges::min(ways, {},
                            [&](const auto& way) { return harmOf(way, before, spared, inPlay); });
}

} // namespace cardmatch
