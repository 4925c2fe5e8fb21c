#pragma once

#include "card_motion.h"
#include "colors.h"
#include "table_colors.h"

#include <QRectF>

class QPainter;

namespace cardmatch {

class CardPictures;

/// What is drawn on and around a card, whatever its pose.
struct CardMarks {
    std::optional<Seat> owner; ///< Who found it, where that matters.
    Color ownersColor{};
    bool hovered = false;
    bool paired = false; ///< It or its partner is being looked at.
    bool pointedAt = false;
    bool lit = false;  ///< The switch would pick it, or its row.
    bool seen = false; ///< In a replay: the player had seen it.
    int number = 0;    ///< On its back, unless it is 0.
    bool hasSecondBack = false;

    friend bool operator==(const CardMarks&, const CardMarks&) = default;
};

/// All that decides the pixels of one place on the board.
struct CardLook {
    CardPose pose;
    std::optional<double> waitLeft; ///< The share of the pause that is still to come.
    CardMarks marks;
    bool focused = false;
};

/// Paints a place whose card lies in `card` when at rest. Marks reach beyond it, into `slot`.
void paintPlace(QPainter& painter, const QRectF& slot, const QRectF& card, const CardLook& look,
                const TableColors& colors, CardPictures& pictures);

/// A player's own shape on a disc of their color, so that whose a pair is does not rest on color.
void paintSeatMark(QPainter& painter, const QRectF& disc, Seat seat, Color color);

/// A pointing hand in two tones, plain on any card. It is about `size` high.
void paintHand(QPainter& painter, QPointF fingertip, qreal size, const QColor& color);

} // namespace cardmatch
