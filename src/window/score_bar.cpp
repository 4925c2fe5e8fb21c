#include "score_bar.h"

#include "game_titles.h"

#include <QLabel>
#include <QToolButton>

namespace cardmatch {

ScoreBar::ScoreBar(QWidget* parent)
    : QStatusBar(parent), guesses_(new QLabel(this)), matches_(new QLabel(this)),
      advice_(new QLabel(this)) {
    setSizeGripEnabled(false);
    setContentsMargins(4, 1, 6, 1);
    QFont strong = font();
    strong.setBold(true);
    guesses_->setFont(strong);
    matches_->setFont(strong);
    for (QLabel* label : {guesses_, matches_, advice_}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(6, 0, 6, 0);
        addWidget(label, label == advice_ ? 1 : 0);
    }
    // A long sentence must not make the window wider.
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ScoreBar::addButton(QAction* action) {
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(fontMetrics().height() * 4);
    addPermanentWidget(button);
}

void ScoreBar::showPlay(const Play& play, std::optional<Wait> wait) {
    guesses_->setText(tr("Guesses made: %1").arg(play.table().guesses));
    matches_->setText(tr("Matches made: %1").arg(play.table().matches));
    advice_->setText(advice(play, wait));
}

QString ScoreBar::advice(const Play& play, std::optional<Wait> wait) {
    if (play.table().isOver()) {
        return tr("All pairs are found.");
    }
    if (wait) {
        const double seconds = std::chrono::duration<double>(wait->length).count();
        return tr("No match. Turning back in %L1 s.").arg(seconds);
    }
    return GameTitles::goal(play.setup().rules());
}

} // namespace cardmatch
