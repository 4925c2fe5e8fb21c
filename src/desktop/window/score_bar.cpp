#include "score_bar.h"

#include "game_words.h"
#include "hint_bubble.h"
#include "qt_text.h"
#include "titles.h"

#include <QResizeEvent>

namespace cardmatch {

ScoreBar::ScoreBar(GameDriver& driver, QWidget* overflow, QWidget* parent)
    : QStatusBar(parent), game_(driver.game()), overflow_(overflow) {
    setSizeGripEnabled(false);
    setContentsMargins(2, 0, 2, 1);
    guesses_->setFont(boldFont());
    matches_->setFont(boldFont());
    for (QLabel* label : {guesses_, matches_, advice_, clock_}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(6, 0, 6, 0);
    }
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* counters = new QHBoxLayout;
    for (QLabel* label : {guesses_, matches_, clock_}) {
        counters->addWidget(label);
    }
    texts_->addLayout(counters);
    texts_->addWidget(advice_, 1);
    parts_->addLayout(texts_, 1);
    parts_->addLayout(buttons_);
    parts_->setContentsMargins({});
    parts_->setSpacing(0);
    auto* content = new QWidget(this);
    content->setLayout(parts_);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // It widens no window.
    addPermanentWidget(content, 1);

    auto* again = new PictureButton(Pictogram::Play, PictureButton::Weight::Filled, content);
    again->setAnswer(Answer::Again);
    again->hide();
    buttons_->addWidget(again);
    connect(again, &PictureButton::clicked, this,
            [&driver] { driver.activate(Target::of(Answer::Again)); });
    connect(&driver, &GameDriver::changed, again, [this, again, &driver] {
        again->setText(toQt(GameWords::answer(game_, Answer::Again)));
        again->setVisible(game_.phase() == Phase::Over && !driver.input().showsMessage());
    });

    nextSecond_.setSingleShot(true);
    nextSecond_.setTimerType(Qt::PreciseTimer);
    connect(&nextSecond_, &QTimer::timeout, this, &ScoreBar::refresh);
    connect(&driver, &GameDriver::started, this, [this] { showRemark({}); });
    connect(&driver, &GameDriver::happened, this, [this] { showRemark({}); });
    connect(&driver, &GameDriver::hinted, this, [this] { showRemark({}); });
    connect(&driver, &GameDriver::changed, this, &ScoreBar::refresh);
    setClockShown(false);
}

void ScoreBar::addButton(QAction* action, Pictogram pictogram) {
    auto* button =
        new PictureButton(pictogram, PictureButton::Weight::Flat, parts_->parentWidget());
    button->setDefaultAction(action);
    buttons_->addWidget(button);
    connect(action, &QAction::visibleChanged, button,
            [=] { button->setVisible(action->isVisible()); });
    button->setVisible(action->isVisible());
}

void ScoreBar::setClockShown(bool shown) {
    clock_->setVisible(shown);
    refresh();
}

void ScoreBar::showRemark(const QString& text) {
    const bool fits =
        text.isEmpty() || (!isHidden() && advice_->fontMetrics().horizontalAdvance(text) <=
                                              advice_->contentsRect().width());
    remark_ = fits ? text : QString();
    delete std::exchange(bubble_, fits ? nullptr : showBubble(overflow_, text));
    refresh();
}

void ScoreBar::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        arrange();
    }
    QStatusBar::resizeEvent(event);
}

// It goes by the width alone, so that the cards do not move when a text changes.
void ScoreBar::arrange() {
    const QList<PictureButton*> buttons = findChildren<PictureButton*>();
    const int line = fontMetrics().height();
    int buttonsWidth = 0;
    for (const PictureButton* button : buttons) {
        buttonsWidth +=
            button->answer() ? 0 : button->sizeHintFor(Qt::ToolButtonTextBesideIcon).width();
    }
    const int textWidth = 20 * line; // For the counters, and again for the advice.
    const bool isOneLine = width() >= 2 * textWidth + buttonsWidth;
    const bool isStacked = width() < textWidth + buttonsWidth;
    texts_->setDirection(isOneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    parts_->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const Qt::Alignment across = isStacked ? Qt::AlignHCenter : Qt::AlignLeft;
    texts_->itemAt(0)->setAlignment(across);
    advice_->setAlignment(across | Qt::AlignVCenter);
    for (PictureButton* button : buttons) {
        button->setToolButtonStyle(isStacked ? Qt::ToolButtonTextUnderIcon
                                             : Qt::ToolButtonTextBesideIcon);
    }
}

void ScoreBar::refresh() {
    const auto [guesses, matches] = GameWords::counters(game_);
    guesses_->setText(toQt(guesses));
    matches_->setText(toQt(matches));
    advice_->setText(remark_.isEmpty() ? toQt(GameWords::advice(game_)) : remark_);
    clock_->setText(toQt(GameTitles::time(game_.elapsed())));

    // The program wakes only for numbers that someone can see changing.
    if (const auto sleep = GameWords::timeToNextSecond(game_, !clock_->isHidden())) {
        nextSecond_.start(*sleep);
    } else {
        nextSecond_.stop();
    }
}

} // namespace cardmatch
