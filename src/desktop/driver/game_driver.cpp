#include "game_driver.h"

#include <QDateTime>

#include <utility>

namespace cardmatch {

GameDriver::GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent)
    : QObject(parent),
      game_(
          setup, pace,
          {.clock = std::move(clock),
           .save = [this](const SavedGame& saved) { emit saveWanted(saved); },
           .saveRound = [this](const Round& round) { emit roundSaveWanted(round); },
           .utcOffset =
               [] { return std::chrono::seconds(QDateTime::currentDateTime().offsetFromUtc()); }}) {
    // The default kind of timer may be 5% early or late.
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &GameDriver::advance);
    schedule();
}

void GameDriver::start(const Setup& setup) {
    choices_.note(setup);
    emit chosen(setup);
    publish(game_.start(setup));
}

void GameDriver::play(const CardSource& source) {
    start(choices_.setupOf(source).withPlayersOf(game_.setup()));
}

void GameDriver::fitTo(Room room) {
    if (game_.fitTo(room).isRearranged) {
        schedule();
        emit rearranged();
        emit lightMoved();
    }
}

void GameDriver::setSounding(bool sounding) {
    game_.setSounding(sounding);
    schedule();
}

void GameDriver::publish(const Changes& changes) {
    schedule();
    if (changes.isNewGame) {
        emit started();
    }
    emit changed();
    if (changes.foundPar) {
        emit parFound();
    }
    if (!changes.events.empty()) {
        emit happened(changes.events);
    }
    if (changes.utterance) {
        emit uttered(*changes.utterance);
    }
    if (changes.gaveHint) {
        emit hinted();
    }
    if (changes.movedLight) {
        emit lightMoved();
    }
    if (changes.typedPlace) {
        emit numberTyped(*changes.typedPlace);
    }
    if (changes.chosenButton) {
        emit buttonChosen(*changes.chosenButton);
    }
}

void GameDriver::schedule() {
    if (const auto wait = game_.timeToNextStep()) {
        timer_.start(*wait);
    } else {
        timer_.stop();
    }
    if (const auto request = game_.solveRequest(); request && !solving_) {
        solving_ = true;
        work_.run(
            [request](const Cancelled&) {
                return std::make_shared<const Solver>(request->shape, request->contest);
            },
            [this](const std::shared_ptr<const Solver>& solver) {
                solving_ = false;
                publish(game_.supply(solver));
            });
    }
}

} // namespace cardmatch

#include "moc_game_driver.cpp"
