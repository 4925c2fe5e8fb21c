#pragma once

#include "card_art.h"
#include "card_canvas.h"

namespace cardmatch {

/// The project's own deck, drawn as vectors and without fonts. It holds no cache, so it costs
/// nothing to make, and several threads may paint with it at once.
class BuiltInArt final : public CardArt {
public:
    enum class Style {
        Traditional,
        LargeIndex, ///< For low vision: a huge rank, four colors, and a frame on the red suits.
    };

    explicit BuiltInArt(Style style = Style::Traditional) : style_(style) {}

    /// Bridge size.
    [[nodiscard]] QSizeF shape() const override { return canvas.size(); }

    void paintBack(QPainter& painter, const QRectF& bounds) const override;

    /// Paints playingCardOf(face).
    void paintFace(QPainter& painter, Face face, const QRectF& bounds) const override;

    [[nodiscard]] std::string_view faceScheme() const override { return "playing cards"; }

private:
    Style style_;
};

} // namespace cardmatch
