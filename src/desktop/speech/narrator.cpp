#include "narrator.h"

#include "announcer.h"
#include "board_view.h"
#include "game_driver.h"
#include "qt_text.h"
#include "spoken_choices.h"

#include <QAction>

#include <utility>

namespace cardmatch {

Narrator::Narrator(const GameDriver& driver, const BoardView& board, QWidget* window)
    : QObject(window), game_(driver.game()), input_(driver.input()), board_(board),
      announcer_(new Announcer(window)) {
    // Neighbors on the home row. Orca's own keys all take Insert or Caps Lock, or the keypad.
    addQuestion(tr("Say the Current Ro&w"), Qt::Key_J, [this] { return Narration::row(scene()); });
    addQuestion(tr("Say the S&core"), Qt::Key_K,
                [this] { return Narration::score(game_.table(), scene().players); });
    addQuestion(tr("Say the &Last Guess"), Qt::Key_L,
                [this] { return Narration::guess(game_.lastGuess(), scene()); });
    connect(&driver, &GameDriver::started, this, &Narrator::tellStart);
    connect(&driver, &GameDriver::rearranged, this, &Narrator::tellStart);
    connect(&driver, &GameDriver::happened, this,
            [this](const Events& events) { say(toQt(Narration::events(events, scene()))); });
    speakChoices(announcer_);
    tellStart();
}

void Narrator::say(const QString& text) {
    announcer_->say(text);
}

void Narrator::tellStart() {
    announcer_->sayOpening(toQt(Narration::start(game_.setup(), game_.lastGuess(), scene())));
}

void Narrator::addQuestion(const QString& text, Qt::Key key, std::function<std::string()> answer) {
    auto* action = new QAction(text, this);
    action->setShortcut(Qt::CTRL | key);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [this, answer = std::move(answer)] {
        const QString sentence = toQt(answer());
        say(sentence);
        emit answered(sentence);
    });
    actions_.append(action);
}

Scene Narrator::scene() const {
    return Scene::of(game_, board_.faceNamer(), input_.cursor());
}

} // namespace cardmatch

#include "moc_narrator.cpp"
