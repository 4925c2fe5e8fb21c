#include "result_panel.h"

#include "picture_button.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QShortcut>

#include <algorithm>
#include <utility>

namespace cardmatch {
namespace {

constexpr int panelMargin = 8;

void setType(QWidget* widget, qreal pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    widget->setFont(font);
}

int widthOf(const QList<PictureButton*>& buttons) {
    int width = 0;
    for (const PictureButton* button : buttons) {
        width += button->isHidden() ? 0 : button->sizeHint().width();
    }
    return width;
}

} // namespace

ResultPanel::ResultPanel(std::function<bool()> isListening, QWidget* parent)
    : QWidget(parent), isListening_(std::move(isListening)), headline_(new QLabel(this)),
      details_(new QLabel(this)), note_(new QLabel(this)),
      again_(new PictureButton(Pictogram::Again, PictureButton::Weight::Filled, this)),
      larger_(new PictureButton(Pictogram::Larger, PictureButton::Weight::Outlined, this)),
      close_(new PictureButton(Pictogram::Close, PictureButton::Weight::Flat, this)) {
    hide();
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    larger_->setText(tr("More Cards"));
    close_->setText(tr("Close"));
    close_->setToolButtonStyle(Qt::ToolButtonIconOnly);
    createLayout();

    const auto whenListening = [this](void (ResultPanel::*signal)()) {
        return [this, signal] {
            if (isListening_()) {
                (this->*signal)();
            }
        };
    };
    connect(again_, &PictureButton::clicked, this, whenListening(&ResultPanel::againWanted));
    connect(larger_, &PictureButton::clicked, this, whenListening(&ResultPanel::largerWanted));
    connect(close_, &PictureButton::clicked, this, whenListening(&ResultPanel::closeWanted));
    connect(new QShortcut(Qt::Key_Escape, close_), &QShortcut::activated, this,
            &ResultPanel::closeWanted);
    parent->installEventFilter(this);
}

void ResultPanel::present(const ResultMessage& message) {
    headline_->setText(message.headline);
    setAccessibleName(message.headline);
    again_->setText(message.again);
    larger_->setVisible(message.offersLarger);
    setExtras(message.extras);
    amend(message);
    show();
    again_->setFocus();
}

void ResultPanel::setInset(QWidget* inset) {
    delete std::exchange(inset_, inset);
    if (inset) {
        parts_->insertWidget(1, inset, 1);
    }
}

void ResultPanel::amend(const ResultMessage& message) {
    details_->setText(message.details);
    note_->setText(message.note);
    arrange();
}

void ResultPanel::setSimple(bool simple) {
    isSimple_ = simple;
}

QList<PictureButton*> ResultPanel::choices() const {
    return larger_->isHidden() ? QList{again_} : QList{again_, larger_};
}

void ResultPanel::light(std::optional<int> choice) {
    const PictureButton* lit = choices().value(choice.value_or(-1));
    for (PictureButton* button : {again_, larger_}) {
        button->setLit(button == lit);
        if (button == lit) {
            button->setFocus();
        }
    }
}

void ResultPanel::pressEnter() {
    auto* focused = qobject_cast<PictureButton*>(window()->focusWidget());
    (isVisible() && isAncestorOf(focused) ? focused : again_)->click();
}

void ResultPanel::paintEvent(QPaintEvent* /*event*/) {
    const qreal corner = note_->fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xffc53d), 2));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect().adjusted(panelMargin, 1, -panelMargin, -panelMargin), corner,
                            corner);
}

bool ResultPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && isVisible()) {
        arrange();
    }
    return QWidget::eventFilter(watched, event);
}

void ResultPanel::createLayout() {
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    for (QLabel* label : {headline_, details_, note_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setMinimumWidth(1); // A winner's name may be long.
        words->addWidget(label);
    }
    words->addStretch();

    QBoxLayout* choicesRow = new QHBoxLayout;
    choicesRow->addWidget(again_);
    choicesRow->addWidget(larger_);
    extrasRow_ = new QHBoxLayout;
    buttons_ = new QVBoxLayout;
    buttons_->setSpacing(0);
    buttons_->addStretch();
    for (QBoxLayout* row : {choicesRow, extrasRow_}) {
        row->setAlignment(Qt::AlignCenter);
        buttons_->addLayout(row);
    }
    buttons_->addStretch();

    parts_ = new QBoxLayout(QBoxLayout::TopToBottom, this);
    parts_->setSizeConstraint(QLayout::SetNoConstraint);
    parts_->addLayout(words, 1);
    parts_->addLayout(buttons_);
}

void ResultPanel::setExtras(const QList<QAction*>& actions) {
    qDeleteAll(std::exchange(extras_, {}));
    QWidget* before = larger_;
    for (QAction* action : actions) {
        auto* button = new PictureButton(Pictogram::None, PictureButton::Weight::Outlined, this);
        button->setText(action->iconText());
        extras_.append(button);
        extrasRow_->addWidget(button);
        setTabOrder(std::exchange(before, button), button);
        connect(button, &PictureButton::clicked, action, [this, action] {
            if (isListening_()) {
                action->trigger();
            }
        });
    }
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
    for (PictureButton* choice : {again_, larger_}) {
        setType(choice, usual * (isSimple_ ? 2 : 1.2), QFont::Bold);
        choice->setToolButtonStyle(isSimple_ ? Qt::ToolButtonIconOnly
                                             : Qt::ToolButtonTextBesideIcon);
        choice->setMinimumSize(isSimple_ ? QSize(picture * 3 / 2, picture) : QSize(0, 0));
    }
}

void ResultPanel::arrange() {
    const QSize room = parentWidget()->size();
    scaleTo(room);
    details_->setVisible(!isSimple_);
    note_->setVisible(!isSimple_ && !note_->text().isEmpty());
    close_->setVisible(!isSimple_);
    for (PictureButton* extra : std::as_const(extras_)) {
        extra->setVisible(!isSimple_);
    }

    const int line = fontMetrics().height();
    const int closeSize = line * 2;
    const bool isWide = room.width() > 40 * line;
    const int side = panelMargin + (isWide ? closeSize : line / 2);
    close_->setGeometry(room.width() - panelMargin - closeSize - 2, 3, closeSize, closeSize);
    headline_->setContentsMargins(isWide ? QMargins() : QMargins(closeSize, 0, closeSize, 0));
    parts_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int buttonRoom = (room.width() - 2 * side) / (isWide ? 2 : 1);
    const bool hasOneRow = inset_ == nullptr && widthOf(choices() + extras_) <= buttonRoom;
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

#include "moc_result_panel.cpp"
