#pragma once

#include "grid.h"

namespace cardmatch {

/// In pixels.
struct Extent {
    int width = 0;
    int height = 0;

    friend bool operator==(Extent, Extent) = default;
};

/// In pixels, from the top left corner of a board's room.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return x + width; }
    [[nodiscard]] int bottom() const { return y + height; }
    [[nodiscard]] int overlapWith(const Box& other) const;

    /// A box of that size with the same centre.
    [[nodiscard]] Box withSize(Extent size) const;

    friend bool operator==(const Box&, const Box&) = default;
};

/// Whether a photo is cut to fill its room, or would lose too much by that and is shown whole.
/// Any other picture is never cut.
[[nodiscard]] inline bool fillsCard(Extent picture, Extent room) {
    constexpr double leastShown = 0.72; // A camera's 4:3 fills a square, with room for rounding.
    const double wide = 1.0 * picture.width * room.height;
    const double tall = 1.0 * picture.height * room.width;
    return wide > leastShown * tall && tall > leastShown * wide;
}

/// The heights that a card may have, in card widths.
struct CardShape {
    double flattest = 1;
    double tallest = 1;

    friend bool operator==(CardShape, CardShape) = default;
};

/// Words and drawings need no one shape, so their cards take most of any room.
inline constexpr CardShape deckCardShape{0.7, 1.3};

/// The room that a board has, and the cards that are to fill it.
struct Viewport {
    Extent area;
    CardShape cards;

    friend bool operator==(Viewport, Viewport) = default;
};

/// The largest cards that fit.
struct Layout {
    Extent card;
    Extent slot; ///< A card with the viewport around it for its shadow and marks. Slots touch.
    int gap = 0; ///< Between the halves of a grid that has them.

    [[nodiscard]] static Layout of(const Grid& grid, Viewport viewport);

    /// The board is centred in the area, and so is each row.
    [[nodiscard]] Box slotOf(Place place, const Grid& grid, Extent area) const;
};

/// The rows that give the largest cards, with some favor for a full rectangle. In a wide room,
/// Classic and Pinochle keep their four.
[[nodiscard]] Grid gridFor(const Grid& dealt, Viewport viewport);

/// The keyboard's place on a grid.
struct Cursor {
    enum class Move { Left, Right, Up, Down, RowStart, RowEnd, Top, Bottom, First, Last };

    Place place = 0;

    /// As in a text editor, passing through a short row does not lose the column.
    std::optional<int> wantedColumn;

    [[nodiscard]] Cursor moved(const Grid& grid, Move move) const;
};

} // namespace cardmatch
