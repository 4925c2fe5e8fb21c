#pragma once

#include "layout.h"
#include "table.h"

#include <QImage>
#include <QRectF>
#include <QSizeF>
#include <QString>

#include <algorithm>
#include <string_view>

class QPainter;

namespace cardmatch {

/// The words that a face shows.
struct CardWords {
    QString text;
    qreal typeSize = 0; ///< In the units of the card's size.
};

/// The look of the cards: it paints any card at any size, edge and rounded corners included.
/// Several threads may paint with it at once.
class CardArt {
public:
    /// The radius of a card's corners, as a share of its width.
    static constexpr qreal cornerShare = 0.07;

    /// How far the board's marks reach into a face-up card from its top and its bottom.
    [[nodiscard]] static constexpr qreal markReach(QSizeF card) {
        return std::min(0.26 * card.width(), 0.17 * card.height());
    }

    CardArt() = default;
    virtual ~CardArt() = default;
    Q_DISABLE_COPY_MOVE(CardArt)

    /// A card's proportions, in any unit.
    [[nodiscard]] virtual QSizeF shape() const = 0;

    /// The proportions that a board may give its cards.
    [[nodiscard]] virtual CardShape shapeRange() const {
        const qreal tallness = shape().height() / shape().width();
        return {tallness, tallness};
    }

    /// Both stay inside `bounds`, whose proportions are within shapeRange(), and leave the
    /// painter's state as it was.
    virtual void paintBack(QPainter& painter, const QRectF& bounds) const = 0;
    virtual void paintFace(QPainter& painter, Face face, const QRectF& bounds) const = 0;

    /// The back of a deck's second sides, where those have their own.
    virtual void paintSecondBack(QPainter& painter, const QRectF& bounds) const {
        paintBack(painter, bounds);
    }

    [[nodiscard]] virtual std::optional<CardWords> wordsOn(Face /*face*/, QSizeF /*card*/) const {
        return std::nullopt;
    }

    /// Art that is slow to paint names quick art with the same faces, to show in the meantime.
    [[nodiscard]] virtual const CardArt* standIn() const { return nullptr; }

    /// The faces below this number are worth drawing before they are turned up.
    [[nodiscard]] virtual int facesToDrawAhead() const { return 0; }

    /// Two arts with the same scheme, unless it is empty, mean the same card by each Face.
    [[nodiscard]] virtual std::string_view faceScheme() const { return {}; }
};

/// A face, or without one the back, drawn to fill this many pixels.
[[nodiscard]] QImage cardImage(const CardArt& art, std::optional<Face> face, QSize pixels);

/// The largest size with the art's proportions that fits in `room`. It is never empty.
[[nodiscard]] QSize cardSizeWithin(const CardArt& art, QSize room);

} // namespace cardmatch
