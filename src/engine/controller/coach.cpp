#include "coach.h"

#include "computer_player.h"
#include "replay.h"

namespace cardmatch {

std::optional<HintRefusal> Coach::hintRefusal() const {
    if (play_.phase() == Phase::Over) {
        return HintRefusal::GameIsOver;
    }
    if (play_.setup().isRound) {
        return HintRefusal::Learning;
    }
    if (play_.phase() == Phase::FirstLook) {
        return HintRefusal::FirstLook;
    }
    if (play_.isComputersTurn()) {
        return HintRefusal::ComputersTurn;
    }
    return play_.isTurnOver() ? std::optional(HintRefusal::TurnIsOver) : std::nullopt;
}

std::optional<Place> Coach::helpersCard() const {
    const Table& table = play_.table();
    if (!play_.setup().players[table.turn].hasHelper || !play_.awaitsPick()) {
        return std::nullopt;
    }
    return cardmatch::helpersCard(Replay(play_.record()).knowledge(), table);
}

std::optional<SolveRequest> Coach::solveRequest() const {
    return awaitsHint_ || computerNeedsSolution() || isParDue() ? missingSolution() : std::nullopt;
}

void Coach::supply(std::shared_ptr<const Solver> solver) {
    if (const auto missing = missingSolution();
        missing && solver->isOf(missing->shape, missing->contest)) {
        solvers_ = std::make_shared<SolverCache>(); // One board is memory enough.
        solvers_->add(std::move(solver));
    }
}

void Coach::forgetHint() {
    awaitsHint_ = false;
    hint_.reset();
}

void Coach::aimComputer(Time now) {
    if (play_.awaitsAim() && !(computerNeedsSolution() && missingSolution())) {
        play_.aim(computerChoice(play_.record(), solvers_), now);
    }
}

bool Coach::giveHint() {
    if (!awaitsHint_ || missingSolution()) {
        return false;
    }
    const Replay replay(play_.record());
    const Hint hint = hintFor(replay.knowledge(), play_.table(), *solvers_);
    const bool isAboutAnother =
        hint.reason == HintReason::LeaveSeenPair || hint.reason == HintReason::DeclineMatch;
    hint_ = {hint, replay.faceSeenAt(isAboutAnother ? hint.related.front() : hint.place)};
    awaitsHint_ = false;
    play_.markHelped();
    return true;
}

bool Coach::findPar() {
    if (!isParDue() || missingSolution()) {
        return false;
    }
    par_ = parOf(Replay(play_.record()).start, *solvers_);
    return true;
}

std::optional<SolveRequest> Coach::missingSolution() const {
    const BoardShape shape = BoardShape::of(play_.table().cardsOfKey);
    const auto contest = contestOf(play_.table().seating);
    return contest && solvers_->find(shape, *contest) == nullptr
               ? std::optional(SolveRequest{shape, *contest})
               : std::nullopt;
}

bool Coach::computerNeedsSolution() const {
    return play_.awaitsAim() &&
           play_.setup().players[play_.table().turn].computer == Level::Perfect;
}

// One pair early, so that par is usually there when the game is won.
bool Coach::isParDue() const {
    const Table& table = play_.table();
    return !par_ && play_.setup().isSolo() && !table.isFaceUp && table.matches >= table.pairs() - 1;
}

} // namespace cardmatch
