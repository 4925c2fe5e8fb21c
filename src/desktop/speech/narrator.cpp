#include "narrator.h"

#include "announcer.h"
#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "qt_text.h"

namespace cardmatch {

Narrator::Narrator(const GameDriver& driver, const BoardView& board, Messenger& messenger,
                   QWidget* window)
    : QObject(window), game_(driver.game()), input_(driver.input()), board_(board),
      announcer_(new Announcer(window)) {
    const auto addQuestion = [&](const QString& text, Qt::Key key, const auto& answer) {
        actions_.append(commandAction(text, Qt::CTRL | key, this,
                                      [&messenger, answer] { messenger.remark(toQt(answer())); }));
    };
    // Neighbors on the home row. Orca's own keys all take Insert or Caps Lock, or the keypad.
    addQuestion(tr("Say the Current Ro&w"), Qt::Key_J, [this] { return Narration::row(scene()); });
    addQuestion(tr("Say the S&core"), Qt::Key_K,
                [this] { return Narration::score(game_.table(), scene().players); });
    addQuestion(tr("Say the &Last Guess"), Qt::Key_L,
                [this] { return Narration::guess(game_.lastGuess(), scene()); });
    connect(&driver, &GameDriver::started, this, &Narrator::tellStart);
    connect(&driver, &GameDriver::rearranged, this, &Narrator::tellStart);
    connect(&driver, &GameDriver::happened, this, [this](const Events& events) {
        announcer_->say(toQt(Narration::events(events, scene())));
    });
    connect(&messenger, &Messenger::said, announcer_, &Announcer::say);
    announcer_->speakChoices();
    tellStart();
}

void Narrator::tellStart() {
    announcer_->sayOpening(toQt(Narration::start(game_.setup(), game_.lastGuess(), scene())));
}

Scene Narrator::scene() const {
    return Scene::of(game_, board_.faceNamer(), input_.cursor());
}

} // namespace cardmatch

#include "moc_narrator.cpp"
