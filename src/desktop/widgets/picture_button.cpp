#include "picture_button.h"

#include "card_canvas.h"
#include "dialog_parts.h"

#include <QStyleOption>

namespace cardmatch {
namespace {

// In heights of a line of text.
constexpr qreal pictogramSize = 1.15;
constexpr qreal pictogramGap = 0.3;

/// On a square of 48.
std::string_view strokesOf(Pictogram pictogram) {
    using enum Pictogram;
    static const QMap<Pictogram, std::string_view> strokes{
        {Again, "M39,27 C38,34 32,40 24,40 C15,40 9,33 9,25 C9,16 16,10 24,10 C30,10 35,13 39,17 "
                "M39,7 L39,17 L29,17"},
        {Larger, "M5,9 L13,9 L13,21 L5,21 Z M20,9 L28,9 L28,21 L20,21 Z "
                 "M35,9 L43,9 L43,21 L35,21 Z M5,28 L13,28 L13,40 L5,40 Z "
                 "M20,28 L28,28 L28,40 L20,40 Z M34,34 L44,34 M39,29 L39,39"},
        {Hint, "M18,33 C18,28 12,26 12,19 C12,3 36,3 36,19 C36,26 30,28 30,33 Z M20,41 L28,41"},
        {Pause, "M17,11 L17,37 M31,11 L31,37"},
        {Play, "M17,11 L38,24 L17,37 Z"},
        {Quit, "M21,9 L9,9 L9,39 L21,39 M20,24 L41,24 M33,16 L41,24 L33,32"},
        {Close, "M13,13 L35,35 M35,13 L13,35"}};
    return strokes.value(pictogram);
}

QRectF squareAround(QPointF centre, qreal side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

void paintPictogram(QPainter& painter, Pictogram pictogram, const QRectF& square,
                    const QColor& ink) {
    const SavedPainter saved(painter);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 48, square.height() / 48);
    painter.strokePath(pathFrom(strokesOf(pictogram)),
                       QPen(ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

PictureButton::PictureButton(Pictogram pictogram, Weight weight, QWidget* parent)
    : QToolButton(parent), pictogram_(pictogram), weight_(weight) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void PictureButton::setLit(bool lit) {
    isLit_ = lit;
    update();
}

QSize PictureButton::sizeHintFor(Qt::ToolButtonStyle style) const {
    QSizeF label(style == Qt::ToolButtonIconOnly ? unit() / 2
                                                 : fontMetrics().horizontalAdvance(text()),
                 unit());
    if (style == Qt::ToolButtonTextBesideIcon && pictogram_ != Pictogram::None) {
        label.rwidth() += unit() * (pictogramSize + pictogramGap);
    } else if (style == Qt::ToolButtonTextUnderIcon) {
        label.rheight() += unit() * pictogramSize;
    }
    const QSizeF padding = weight_ == Weight::Flat ? QSizeF(1.2, 0.6) : QSizeF(2.2, 1.4);
    return (label + padding * unit()).toSize();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const QRectF frame = QRectF(rect()) - (QMarginsF() + frameInset());
    paintFrame(painter, frame);
    paintLabel(painter, frame.adjusted(2, 0, -2, 0));
}

QColor PictureButton::ink() const {
    return palette().color(weight_ == Weight::Filled ? QPalette::HighlightedText
                                                     : parentWidget()->foregroundRole());
}

void PictureButton::paintFrame(QPainter& painter, const QRectF& frame) const {
    const qreal corner = std::min(frame.height() / 4, unit());
    const auto draw = [&](qreal grown, const QPen& pen, const QBrush& brush) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(frame + (QMarginsF() + grown), corner + grown, corner + grown);
    };
    const QColor outline = palette().color(parentWidget()->foregroundRole());
    if (isLit_) {
        draw(frameInset(), Qt::NoPen, QColor(0xe38f00));
    }
    if (weight_ != Weight::Flat) {
        const bool isFilled = weight_ == Weight::Filled;
        draw(isLit_ ? -frameInset() / 2 : 0, QPen(isFilled ? palette().highlight() : outline, 1.2),
             isFilled ? palette().highlight() : palette().base());
    }
    if (isEnabled() && (isDown() || underMouse())) {
        draw(0, Qt::NoPen, withAlpha(ink(), isDown() ? 70 : 30));
    }
    QStyleOption state;
    state.initFrom(this);
    if (hasFocus() && !isLit_ && state.state.testFlag(QStyle::State_KeyboardFocusChange)) {
        draw(frameInset() - 1, QPen(outline, 2), Qt::NoBrush);
    }
}

// Where room is short the words come first.
void PictureButton::paintLabel(QPainter& painter, QRectF room) const {
    const Qt::ToolButtonStyle style = toolButtonStyle();
    if (style == Qt::ToolButtonIconOnly) {
        const qreal side = std::min(room.width(), room.height()) * 0.7;
        paintPictogram(painter, pictogram_, squareAround(room.center(), side), ink());
        return;
    }
    const qreal side = unit() * pictogramSize;
    const qreal lead = side + unit() * pictogramGap;
    const qreal spare = room.width() - fontMetrics().horizontalAdvance(text()) - lead;
    if (style == Qt::ToolButtonTextUnderIcon) {
        paintPictogram(painter, pictogram_,
                       squareAround(room.center() - QPointF(0, unit() / 2), side), ink());
        room.setTop(room.top() + side);
    } else if (pictogram_ != Pictogram::None && spare >= 0) {
        const QPointF centre(room.left() + (spare + side) / 2, room.center().y());
        paintPictogram(painter, pictogram_, squareAround(centre, side), ink());
        room.setLeft(room.left() + lead);
    }
    painter.setPen(ink());
    painter.drawText(room, Qt::AlignCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, qRound(room.width())));
}

} // namespace cardmatch
