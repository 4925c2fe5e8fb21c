#include "narrator.h"

#include "announcer.h"
#include "board_view.h"
#include "game_driver.h"
#include "player_titles.h"
#include "spoken_choices.h"

#include <QAction>

#include <utility>

namespace cardmatch {

Narrator::Narrator(const GameDriver& driver, const BoardView& board, QWidget* window)
    : QObject(window), game_(driver.game()), board_(board), announcer_(new Announcer(window)) {
    // Neighbors on the home row. Orca's own keys all take Insert or Caps Lock, or the keypad.
    addQuestion(tr("Say the Current Ro&w"), Qt::Key_J, [this] { return Narration::row(scene()); });
    addQuestion(tr("Say the S&core"), Qt::Key_K,
                [this] { return Narration::score(game_.table(), players_); });
    addQuestion(tr("Say the &Last Guess"), Qt::Key_L,
                [this] { return Narration::guess(game_.lastGuess(), scene()); });
    connect(&driver, &GameDriver::started, this, &Narrator::tellStart);
    connect(&driver, &GameDriver::happened, this,
            [this](const Events& events) { say(Narration::events(events, scene())); });
    speakChoices(announcer_);
    tellStart();
}

void Narrator::say(const QString& text) {
    announcer_->say(text);
}

void Narrator::tellStart() {
    const Setup& setup = game_.setup();
    players_ = setup.isSolo() ? QStringList() : PlayerTitles::names(setup.players);
    announcer_->dropTextsBeforeStart(); // They tell of a deal that nobody saw.
    say(Narration::opening(game_.table(), players_));
    if (game_.phase() == Phase::SecondCard) { // A continued game may be half way through a guess.
        say(Narration::guess(game_.lastGuess(), scene()));
    }
}

void Narrator::addQuestion(const QString& text, Qt::Key key, std::function<QString()> answer) {
    auto* action = new QAction(text, this);
    action->setShortcut(Qt::CTRL | key);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, [this, answer = std::move(answer)] {
        const QString sentence = answer();
        say(sentence);
        emit answered(sentence);
    });
    actions_.append(action);
}

Scene Narrator::scene() const {
    const std::span<const Turned> guess = game_.lastGuess();
    return {game_.table(), board_.faceNamer(), board_.currentPlace(), players_,
            !guess.empty() && game_.setup().isComputer(guess.back().by)};
}

} // namespace cardmatch

#include "moc_narrator.cpp"
