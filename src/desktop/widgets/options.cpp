#include "options.h"

#include "dialog_parts.h"

#include <QStyleOptionGroupBox>
#include <QStylePainter>
#include <QTextLayout>

namespace cardmatch {
namespace {

/// What does not fit is left out of the middle, since it is often the end that tells titles apart.
QString onTwoLines(const QString& text, const QFont& font, int width) {
    const QFontMetrics metrics(font);
    if (metrics.horizontalAdvance(text) <= width) {
        return text;
    }
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const QString rest = metrics.elidedText(text.mid(first.textLength()), Qt::ElideLeft, width);
    return text.first(first.textLength()).trimmed() + '\n' + rest;
}

} // namespace

OptionButton::OptionButton(QWidget* parent, Picture picture)
    : QRadioButton(parent), picture_(std::move(picture)) {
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
    return hasBoth() ? QSize(6 * line, 15 * line / 2) : QSize(5 * line / 2, 5 * line / 2);
}

QSize OptionButton::minimumSizeHint() const {
    return {2 * fontMetrics().height(), sizeHint().height()};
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
    QRect words = plate.adjusted(3, 0, -3, 0);
    if (hasBoth()) {
        words.setTop(plate.bottom() - 2 * fontMetrics().height() - 6);
    }
    painter.setPen(color(isChecked() ? QPalette::HighlightedText : QPalette::Text));
    painter.drawText(
        words, Qt::AlignCenter,
        hasBoth() ? onTwoLines(caption_, painter.font(), words.width())
                  : painter.fontMetrics().elidedText(caption_, Qt::ElideMiddle, words.width()));
    if (picture_) {
        picture_(painter, plate.adjusted(6, 7, -6, hasBoth() ? -words.height() : -7));
    }
}

OptionGroup::OptionGroup(const QString& title, QWidget* parent)
    : QGroupBox(title, parent), grid_(new QGridLayout(this)) {
    setFlat(true);
    grid_->setSpacing(0); // The buttons leave room for their focus rings.
    grid_->setContentsMargins({});
    grid_->setAlignment(Qt::AlignTop);
}

// Some styles frame even a flat group.
void OptionGroup::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionGroupBox look;
    initStyleOption(&look);
    look.subControls.setFlag(QStyle::SC_GroupBoxFrame, false);
    QStylePainter(this).drawComplexControl(QStyle::CC_GroupBox, look);
}

NumberOptions::NumberOptions(const QString& title, int mostOffered, QWidget* parent)
    : OptionGroup(title, parent) {
    for (int index = 0; index < mostOffered; ++index) {
        OptionButton* button = buttons_.emplace_back(new OptionButton(this));
        grid().addWidget(button, 0, index);
        connect(button, &OptionButton::toggled, this, [this, index](bool isOn) {
            if (isOn && std::exchange(value_, numbers_.at(index)) != numbers_.at(index)) {
                emit chosen(value_);
            }
        });
    }
}

void NumberOptions::offer(std::set<int> numbers, int chosen) {
    numbers.insert(chosen);
    numbers_.assign(numbers.begin(), numbers.end());
    value_ = chosen;
    for (int index = 0; index < buttons_.size(); ++index) {
        const bool isOffered = index < std::ssize(numbers_);
        buttons_[index]->setVisible(isOffered);
        buttons_[index]->setCaption(isOffered ? QString::number(numbers_[index]) : QString());
        if (isOffered && numbers_[index] == chosen) {
            buttons_[index]->setChecked(true);
        }
    }
}

} // namespace cardmatch
