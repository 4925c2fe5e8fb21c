#pragma once

#include "card_motion.h"
#include "table_colors.h"

#include <QRectF>

#include <optional>

class QPainter;

namespace cardmatch {

class CardPictures;

/// All that decides the pixels of one place on the board.
struct CardLook {
    CardPose pose;
    std::optional<double> waitLeft; ///< The share of the pause that is still to come.
    bool focused = false;
    bool hovered = false;
    bool pointedAt = false;

    friend bool operator==(const CardLook&, const CardLook&) = default;
};

/// Paints a place whose card lies in `card` when at rest. Marks reach a little beyond it.
void paintPlace(QPainter& painter, const QRectF& card, const CardLook& look,
                const TableColors& colors, CardPictures& pictures);

} // namespace cardmatch
