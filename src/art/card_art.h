#pragma once

#include "table.h"

#include <QRectF>
#include <QSizeF>

class QPainter;

namespace cardmatch {

/// The look of a deck: it paints any card at any size, edge and rounded corners included.
class CardArt {
public:
    /// The radius of a card's corners, as a share of its width.
    static constexpr qreal cornerShare = 0.07;

    CardArt() = default;
    virtual ~CardArt() = default;
    Q_DISABLE_COPY_MOVE(CardArt)

    /// A card's proportions, in any unit.
    [[nodiscard]] virtual QSizeF shape() const = 0;

    /// Both stay inside `bounds`, which has the proportions of shape(), and leave the painter's
    /// state as it was.
    virtual void paintBack(QPainter& painter, const QRectF& bounds) const = 0;
    virtual void paintFace(QPainter& painter, Face face, const QRectF& bounds) const = 0;
};

} // namespace cardmatch
