#include "hint_giver.h"

#include "board_view.h"
#include "game_driver.h"
#include "hint_bubble.h"
#include "hint_words.h"
#include "record_review.h"

#include <QAction>

#include <utility>

namespace cardmatch {

HintGiver::HintGiver(GameDriver& driver, BoardView& board, std::shared_ptr<SolverCache> solvers)
    : driver_(driver), board_(board), solvers_(std::move(solvers)),
      action_(new QAction(tr("&Hint"), this)) {
    action_->setShortcut(Qt::CTRL | Qt::Key_H);
    action_->setAutoRepeat(false);
    connect(action_, &QAction::triggered, this, &HintGiver::ask);
    connect(&driver, &GameDriver::aboutToStart, this, &HintGiver::withdraw);
    connect(&driver, &GameDriver::happened, this, &HintGiver::follow);
}

QString HintGiver::obstacle() const {
    const Play& play = driver_.play();
    if (play.table().isOver()) {
        return tr("All pairs are found, so there is no card left to hint at.");
    }
    if (play.showsAll()) {
        return tr("Look at the cards now, and ask for a hint once they are face down.");
    }
    if (play.isComputersTurn()) {
        return tr("The computer is playing, so ask for a hint in your own turn.");
    }
    if (play.showsMiss() && !play.setup().isSolo() && play.seatToPlay() == play.table().turn) {
        return tr("This turn is over, so ask for a hint once the cards are face down.");
    }
    return {};
}

void HintGiver::ask() {
    work_.cancel();
    if (const QString text = obstacle(); !text.isEmpty()) {
        showsObstacle_ = true;
        showBubble(text);
        emit said(text);
        return;
    }
    const Play& play = driver_.play();
    work_.run([knowledge = knowledgeOf(play.record()), table = play.table(), solvers = solvers_](
                  const Cancelled&) { return hintFor(knowledge, table, *solvers); },
              [this](const Hint& hint) { give(hint); });
}

void HintGiver::give(const Hint& hint) {
    driver_.markHelped();
    const Play& play = driver_.play();
    const QString reason = HintWords::reason(hint, play.record(), board_.faceNamer());
    isPointing_ = true;
    board_.pointAt(hint.place);
    board_.focusCard(hint.place);
    showBubble(reason);
    //: A place such as "Row 2, column 5", then a sentence about the card there.
    emit said(tr("Hint: %1. %2").arg(CardNames::place(play.table().grid, hint.place), reason));
}

void HintGiver::showBubble(const QString& sentence) {
    if (!bubble_) {
        bubble_ = new HintBubble(&board_);
    }
    const Table& table = driver_.play().table();
    QList<QWidget*> inPlay;
    if (const auto pointedAt = board_.pointedAt()) {
        inPlay.append(board_.card(*pointedAt));
    }
    for (Place place = 0; place < table.grid.places(); ++place) {
        if (table.spots[place].status == Status::Open) {
            inPlay.append(board_.card(place));
        }
    }
    bubble_->present(sentence, inPlay);
}

void HintGiver::follow(const Events& events) {
    if (showsObstacle_ || findEvent<Turned>(events) != nullptr) {
        withdraw();
    }
}

void HintGiver::withdraw() {
    work_.cancel();
    showsObstacle_ = false;
    if (std::exchange(isPointing_, false)) {
        board_.pointAt(std::nullopt);
    }
    if (bubble_) {
        bubble_->hide();
    }
}

} // namespace cardmatch

#include "moc_hint_giver.cpp"
