#include "result_panel.h"

#include "picture_button.h"

#include <QApplication>

namespace cardmatch {
namespace {

constexpr int panelMargin = 8;

void setType(QWidget* widget, qreal pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    widget->setFont(font);
}

/// The largest buttons, which have a row of their own.
bool isMain(Answer answer) {
    return answer <= Answer::Larger;
}

PictureButton* buttonFor(Answer answer, QWidget* parent) {
    using enum PictureButton::Weight;
    const QMap<Answer, Pictogram> pictograms{{Answer::Again, Pictogram::Again},
                                             {Answer::Larger, Pictogram::Larger},
                                             {Answer::Reward, Pictogram::Play},
                                             {Answer::Close, Pictogram::Close}};
    const auto weight = answer == Answer::Close ? Flat : Outlined;
    auto* button = new PictureButton(pictograms.value(answer, Pictogram::None),
                                     answer == Answer::Again ? Filled : weight, parent);
    button->setAnswer(answer);
    return button;
}

} // namespace

ResultPanel::ResultPanel(const ResultMessage& message, QWidget* inset, QWidget* parent)
    : QWidget(parent), isSimple_(message.isSimple), inset_(inset) {
    setAccessibleName(message.headline);
    headline_->setText(message.headline);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* words = new QVBoxLayout;
    for (QLabel* label : {headline_, details_, note_}) {
        label->setAlignment(Qt::AlignCenter);
        words->addWidget(label);
    }
    const std::array rows{new QHBoxLayout, new QHBoxLayout};
    for (QBoxLayout* row : rows) {
        row->setAlignment(Qt::AlignCenter);
        buttons_->addLayout(row);
    }
    for (const auto& [answer, text] : message.answers) {
        PictureButton* button = answers_[answer] = buttonFor(answer, this);
        button->setText(text);
        connect(button, &PictureButton::clicked, this,
                [this, button] { emit answered(*button->answer()); });
        if (answer != Answer::Close) {
            rows.at(isMain(answer) ? 0 : 1)->addWidget(button);
        }
    }
    for (QBoxLayout* column : {words, buttons_}) {
        column->setSpacing(0);
        column->insertStretch(0);
        column->addStretch();
        parts_->addLayout(column, column == words ? 1 : 0);
    }
    parts_->setSizeConstraint(QLayout::SetNoConstraint);
    if (inset) {
        parts_->insertWidget(1, inset, 1);
    }
    onEvent(*parent, QEvent::Resize, this, [this] { arrange(); });
    onPaint(*this, [this](QPainter& painter) {
        const qreal corner = note_->fontMetrics().height();
        painter.setPen(QPen(QColor(0xffc53d), 2));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(rect().adjusted(panelMargin, 1, -panelMargin, -panelMargin), corner,
                                corner);
    });
    amend(message);
    parent->layout()->addWidget(this);
    show();
}

void ResultPanel::amend(const ResultMessage& message) {
    details_->setText(message.details);
    note_->setText(message.note);
    arrange();
}

void ResultPanel::scaleTo(QSize room) {
    const qreal growth =
        std::clamp(std::min(room.width() / 1100.0, room.height() / 600.0), 1.0, 3.0);
    const qreal usual = QFontInfo(QApplication::font()).pixelSize() * growth;
    const bool isLow = room.height() < 36 * usual;
    setType(this, usual, QFont::Normal);
    setType(headline_, usual * (isLow ? 1.7 : 2.4) * (isSimple_ ? 1.3 : 1), QFont::Bold);
    setType(details_, usual * 1.2, QFont::Normal);
    const int picture = std::min(room.width() / 4, room.height() / 6);
    for (PictureButton* button : std::as_const(answers_)) {
        const bool isLarge = isSimple_ || isMain(*button->answer());
        setType(button, usual * (isSimple_ ? 2 : (isLarge ? 1.2 : 1)),
                isLarge ? QFont::Bold : QFont::Normal);
        button->setToolButtonStyle(isSimple_ || button->answer() == Answer::Close
                                       ? Qt::ToolButtonIconOnly
                                       : Qt::ToolButtonTextBesideIcon);
        button->setMinimumSize(isSimple_ ? QSize(picture * 3 / 2, picture) : QSize(0, 0));
    }
}

void ResultPanel::arrange() {
    const QSize room = parentWidget()->size();
    scaleTo(room);
    details_->setVisible(!isSimple_);
    note_->setVisible(!isSimple_ && !note_->text().isEmpty());

    const int line = fontMetrics().height();
    const int closeSize = line * 2;
    const bool isWide = room.width() > 40 * line;
    const int side = panelMargin + (isWide ? closeSize : line / 2);
    if (QWidget* close = answers_.value(Answer::Close)) {
        close->setGeometry(room.width() - panelMargin - closeSize - 2, 3, closeSize, closeSize);
    }
    headline_->setContentsMargins(isWide ? QMargins() : QMargins(closeSize, 0, closeSize, 0));
    parts_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int buttonRoom = (room.width() - 2 * side) / (isWide ? 2 : 1);
    const int rowWidth =
        buttons_->itemAt(1)->sizeHint().width() + buttons_->itemAt(2)->sizeHint().width();
    const bool hasOneRow = inset_ == nullptr && rowWidth <= buttonRoom;
    buttons_->setDirection(hasOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    parts_->setContentsMargins(side, line / 3, side, panelMargin + line / 3);

    const auto neededHeight = [&] {
        parts_->invalidate();
        parts_->activate(); // Only this reaches the layouts within it.
        return std::max(parts_->totalHeightForWidth(room.width()),
                        parts_->totalMinimumSize().height());
    };
    if (inset_) {
        inset_->show();
        inset_->setVisible(neededHeight() <= room.height() / 2);
    }
    setFixedHeight(neededHeight());
}

} // namespace cardmatch
