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
    : QObject(window), driver_(driver), board_(board), announcer_(new Announcer(window)) {
    // Neighbors on the home row. Orca's own keys all take Insert or Caps Lock, or the keypad.
    addQuestion(tr("Say the Current Ro&w"), Qt::Key_J, [this] { return Narration::row(scene()); });
    addQuestion(tr("Say the S&core"), Qt::Key_K, [this] {
        Table table = driver_.play().table();
        table.turn = driver_.play().seatToPlay();
        return Narration::score(table, players_);
    });
    addQuestion(tr("Say the &Last Guess"), Qt::Key_L,
                [this] { return Narration::guess(lastGuess_, scene()); });
    connect(&driver, &GameDriver::started, this, &Narrator::tellStart);
    connect(&driver, &GameDriver::happened, this, &Narrator::tellEvents);
    speakChoices(announcer_);
    tellStart();
}

void Narrator::say(const QString& text) {
    announcer_->say(text);
}

void Narrator::tellStart() {
    const Table& table = driver_.play().table();
    const Setup& setup = driver_.play().setup();
    players_ = setup.isSolo() ? QStringList() : PlayerTitles::names(setup);
    toPlay_ = driver_.play().seatToPlay();
    announcer_->dropTextsBeforeStart(); // They tell of a deal that nobody saw.
    say(Narration::opening(table, players_));
    // A game that is taken up again may be half way through a guess.
    lastGuess_.clear();
    for (Place place = 0; place < table.grid.places() && !driver_.play().showsAll(); ++place) {
        if (const Spot& spot = table.spots[place]; spot.status == Status::Open) {
            lastGuess_.push_back({place, *spot.card});
            say(Narration::guess(lastGuess_, scene()));
        }
    }
}

void Narrator::tellEvents(const Events& events) {
    if (const auto* turned = findEvent<Turned>(events)) {
        if (lastGuess_.size() == 2) {
            lastGuess_.clear();
        }
        lastGuess_.push_back(*turned);
    }
    // A turn is told when its player can begin, which with no timer is before the miss closes.
    Events told = events;
    std::erase_if(told,
                  [](const Event& event) { return std::holds_alternative<TurnPassed>(event); });
    const Seat next = driver_.play().seatToPlay();
    if (next != toPlay_) {
        told.emplace_back(TurnPassed{next});
    }
    say(Narration::events(told, scene()));
    toPlay_ = next;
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
    return {driver_.play().table(), board_.faceNamer(), board_.currentPlace(), players_,
            driver_.play().setup().isComputer(toPlay_)};
}

} // namespace cardmatch

#include "moc_narrator.cpp"
