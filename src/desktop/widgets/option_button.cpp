#include "option_button.h"

#include "dialog_parts.h"

#include <QPainter>

namespace cardmatch {

OptionButton::OptionButton(QWidget* parent) : QRadioButton(parent) {
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::ClickFocus);
    connect(this, &QRadioButton::toggled, this,
            [this](bool chosen) { setFocusPolicy(chosen ? Qt::StrongFocus : Qt::ClickFocus); });
}

void OptionButton::setCaption(const QString& caption) {
    caption_ = caption.simplified();
    setText(QString(caption_).replace('&', "&&"));
}

QSize OptionButton::sizeHint() const {
    const int line = fontMetrics().height();
    return hasPicture() ? QSize(6 * line, 13 * line / 2) : QSize(5 * line / 2, 5 * line / 2);
}

QSize OptionButton::minimumSizeHint() const {
    return {2 * fontMetrics().height(), sizeHint().height()};
}

bool OptionButton::hitButton(const QPoint& point) const {
    return rect().contains(point);
}

// The chosen plate is light on dark, so the choice does not rest on hue.
void OptionButton::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal radius = 9;
    const auto color = [this](QPalette::ColorRole role) {
        return palette().color(isEnabled() ? QPalette::Active : QPalette::Disabled, role);
    };
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRect plate = rect().adjusted(3, 3, -3, -3);
    // The usual highlight is too pale for light letters.
    const bool hasLightText = color(QPalette::HighlightedText).lightness() > 127;
    const QColor chosen = color(QPalette::Highlight).darker(hasLightText ? 125 : 100);
    painter.setPen(isChecked() || underMouse() ? chosen : color(QPalette::Mid));
    painter.setBrush(isChecked() ? chosen : color(QPalette::Base));
    painter.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    if (hasFocus()) {
        painter.setPen(QPen(color(QPalette::WindowText), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), radius + 2, radius + 2);
    }

    painter.setFont(boldFont());
    QRect line = plate.adjusted(3, 0, -3, 0);
    if (hasPicture()) {
        line.setTop(plate.bottom() - fontMetrics().height() - 8);
    }
    painter.setPen(color(isChecked() ? QPalette::HighlightedText : QPalette::Text));
    painter.drawText(line, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(caption_, Qt::ElideRight, line.width()));
    paintPicture(painter, plate.adjusted(6, 7, -6, hasPicture() ? -line.height() : -7));
}

} // namespace cardmatch

#include "moc_option_button.cpp"
