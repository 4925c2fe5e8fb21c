#pragma once

#include "grid.h"

#include <QRect>

namespace cardmatch {

/// Where the cards go in an area: as large as they can be, in their own proportions, with each row
/// centred.
class BoardLayout {
public:
    BoardLayout(Grid grid, QSizeF cardShape, QRect area);

    /// The largest that a card of any shape could be.
    [[nodiscard]] static QSizeF roomForCard(Grid grid, QRect area);

    [[nodiscard]] QSize cardSize() const { return card_; }

    /// A card with the room around it for its shadow and marks. Slots touch but do not overlap.
    [[nodiscard]] QRect slot(Place place) const;

private:
    Grid grid_;
    QRect area_;
    QSize card_;
    QSize slot_;
};

} // namespace cardmatch
