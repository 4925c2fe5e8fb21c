#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>
#include <QRectF>

#include <functional>
#include <optional>
#include <string_view>

namespace cardmatch {

/// The card, in the units that every part of the built-in deck is drawn in. Each part expects a
/// painter without a pen, and leaves it so.
inline constexpr QRectF canvas{0, 0, 225, 350};

[[nodiscard]] constexpr QRectF shrunk(const QRectF& area, qreal margin) {
    return area.adjusted(margin, margin, -margin, -margin);
}

/// The colors that several parts of the deck share.
namespace ink {
inline constexpr QColor paper{0xff, 0xfd, 0xf7};
inline constexpr QColor edge{0x8f, 0x8a, 0x80};
inline constexpr QColor black{0x1b, 0x1b, 0x26};
inline constexpr QColor red{0xc4, 0x1e, 0x2f};
inline constexpr QColor blue{0x0b, 0x4f, 0xc4};
inline constexpr QColor dusk{0x37, 0x5c, 0xbd};
inline constexpr QColor green{0x0a, 0x70, 0x33};
inline constexpr QColor gold{0xe9, 0xb8, 0x4a};
inline constexpr QColor darkGold{0xb9, 0x86, 0x2b};
} // namespace ink

/// Puts a painter's state back at the end of a scope.
class SavedPainter {
public:
    explicit SavedPainter(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~SavedPainter() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(SavedPainter)

private:
    QPainter& painter_;
};

/// Calls `paintHalf` twice: upright, and upside down.
void paintBothWays(QPainter& painter, const auto& paintHalf) {
    const SavedPainter saved(painter);
    paintHalf();
    painter.translate(canvas.bottomRight());
    painter.rotate(180);
    paintHalf();
}

inline void paintDisc(QPainter& painter, QPointF center, qreal radius, QColor color) {
    painter.setBrush(color);
    painter.drawEllipse(center, radius, radius);
}

/// Paints a blank card in `bounds`, and calls `paintOn` with that card and a painter without a pen.
/// In the painter's units the card is as wide as the canvas, and `height` high if that is given.
void paintOnBlankCard(QPainter& painter, const QRectF& bounds,
                      const std::function<void(const QRectF& card)>& paintOn,
                      std::optional<qreal> height = {});

/// Builds one of the deck's own shapes from a part of SVG's path notation: the commands M, L, Q, C
/// and Z, each written out, with whole numbers. Shapes are built for each use and never shared,
/// because painting a QPainterPath writes to caches inside it.
[[nodiscard]] QPainterPath pathFrom(std::string_view notation);

/// The shape together with its mirror image in the line x = 0.
[[nodiscard]] QPainterPath withMirrorImage(QPainterPath half);

} // namespace cardmatch
