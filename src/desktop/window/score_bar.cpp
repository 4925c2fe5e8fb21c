#include "score_bar.h"

#include "game_words.h"
#include "hint_bubble.h"
#include "qt_text.h"
#include "titles.h"

#include <QLabel>
#include <QToolButton>

namespace cardmatch {

ScoreBar::ScoreBar(const GameDriver& driver, QWidget* overflow, QWidget* parent)
    : QStatusBar(parent), game_(driver.game()), overflow_(overflow), guesses_(new QLabel(this)),
      matches_(new QLabel(this)), advice_(new QLabel(this)), clock_(new QLabel(this)) {
    setSizeGripEnabled(false);
    setContentsMargins(4, 1, 6, 1);
    QFont strong; // Only its weight is set, so its size follows the bar's.
    strong.setBold(true);
    guesses_->setFont(strong);
    matches_->setFont(strong);
    for (QLabel* label : {guesses_, matches_, advice_, clock_}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(6, 0, 6, 0);
        addWidget(label, label == advice_ ? 1 : 0);
    }
    // A long sentence must not make the window wider.
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    nextSecond_.setSingleShot(true);
    nextSecond_.setTimerType(Qt::PreciseTimer);
    connect(&boardKeys_, &BoardKeys::pressed, this, &ScoreBar::boardWanted);
    connect(&nextSecond_, &QTimer::timeout, this, &ScoreBar::refresh);
    connect(&driver, &GameDriver::started, this, [this] { showRemark({}); });
    connect(&driver, &GameDriver::happened, this, [this] { showRemark({}); });
    connect(&driver, &GameDriver::hinted, this, [this] { showRemark({}); });
    connect(&driver, &GameDriver::changed, this, &ScoreBar::refresh);
    setClockShown(false);
}

void ScoreBar::addButton(QAction* action) {
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(fontMetrics().height() * 4);
    button->installEventFilter(&boardKeys_);
    addPermanentWidget(button);
}

void ScoreBar::setClockShown(bool shown) {
    clock_->setVisible(shown);
    refresh();
}

void ScoreBar::showRemark(const QString& text) {
    const bool fits = text.isEmpty() || advice_->fontMetrics().horizontalAdvance(text) <=
                                            advice_->contentsRect().width();
    remark_ = fits ? text : QString();
    if (!fits && !bubble_) {
        bubble_ = new HintBubble(overflow_);
    }
    if (!fits) {
        bubble_->present(text, {});
    } else if (bubble_) {
        bubble_->hide();
    }
    refresh();
}

void ScoreBar::refresh() {
    guesses_->setText(toQt(GameWords::guessesMade(game_.table())));
    matches_->setText(toQt(GameWords::matchesMade(game_.table())));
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

#include "moc_score_bar.cpp"
