#include "hint_giver.h"

#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "hint_bubble.h"
#include "hint_words.h"
#include "messenger.h"
#include "qt_text.h"

namespace cardmatch {

HintGiver::HintGiver(GameDriver& driver, BoardView& board, Messenger& messenger)
    : QObject(&board), driver_(driver), board_(board), messenger_(messenger),
      action_(commandAction(tr("&Hint"), Qt::CTRL | Qt::Key_H, this, [this] { ask(); })) {
    connect(&driver, &GameDriver::hinted, this, &HintGiver::tellHint);
    connect(&driver, &GameDriver::started, this, &HintGiver::hideOutdatedBubble);
    connect(&driver, &GameDriver::happened, this, &HintGiver::hideOutdatedBubble);
}

void HintGiver::ask() {
    if (const auto refusal = driver_.game().coach().hintRefusal()) {
        showBubble(toQt(HintWords::refusal(*refusal)));
        messenger_.say(toQt(HintWords::refusal(*refusal)));
    } else {
        driver_.askForHint();
    }
}

void HintGiver::tellHint() {
    const GameController& game = driver_.game();
    const Place place = game.coach().hint()->hint.place;
    const std::string reason = HintWords::reason(
        *game.coach().hint(), CardNames::inSentences(board_.faceNamer(), game.setup().source));
    showBubble(toQt(reason));
    messenger_.say(toQt(HintWords::spoken(game.table().grid, place, reason)));
}

void HintGiver::showBubble(const QString& sentence) {
    if (!bubble_) {
        bubble_ = new HintBubble(&board_);
    }
    const Table& table = driver_.game().table();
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

void HintGiver::hideOutdatedBubble() {
    if (bubble_ && !driver_.game().coach().hint()) {
        bubble_->hide();
    }
}

} // namespace cardmatch

#include "moc_hint_giver.cpp"
