#include "game_driver.h"

#include <QDateTime>

namespace cardmatch {

GameDriver::GameDriver(const Setup& setup, Pace pace, Clock clock, QObject* parent)
    : QObject(parent),
      game_(
          setup, pace,
          {.clock = clock,
           .save = [this](const SavedGame& saved) { emit saveWanted(saved); },
           .saveRound = [this](const Round& round) { emit roundSaveWanted(round); },
           .utcOffset =
               [] { return std::chrono::seconds(QDateTime::currentDateTime().offsetFromUtc()); }}),
      input_(game_, std::move(clock),
             {Answer::Practice, Answer::Progress, Answer::CopyResult, Answer::Review}) {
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

void GameDriver::fitTo(Viewport viewport) {
    if (const Changes changes = game_.fitTo(viewport); changes.isRearranged) {
        emit rearranged();
        publishInput(input_.follow(changes));
    }
}

void GameDriver::setSounding(bool sounding) {
    game_.setSounding(sounding);
    schedule();
}

bool GameDriver::publish(const Response& response) {
    const Changes& changes = response.changes;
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
    if (changes.isAlsoPair) {
        emit pickedAlsoPair();
    }
    publishInput(response);
    return response.isTaken;
}

void GameDriver::publishInput(const Response& response) {
    schedule();
    emit inputChanged();
    if (response.movesFocus) {
        emit focusMoved();
    }
    if (response.leavesSimpleMode) {
        emit simpleModeLeft();
    }
    if (response.endsPause) {
        emit pauseEnded();
    }
    if (response.answer) {
        emit answered(*response.answer);
    }
}

void GameDriver::schedule() {
    if (const auto wait = input_.timeToNextStep()) {
        timer_.start(*wait);
    } else {
        timer_.stop();
    }
    if (const auto request = game_.coach().solveRequest(); request && !solving_) {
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
