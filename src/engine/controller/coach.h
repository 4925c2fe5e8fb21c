#pragma once

#include "hint.h"
#include "play.h"

#include <memory>

namespace cardmatch {

enum class HintRefusal { GameIsOver, FirstLook, ComputersTurn, TurnIsOver, Learning };

struct GivenHint {
    Hint hint;
    std::optional<Face> about; ///< The card that its reason names, which the game has shown.
};

/// A board that is waited for. It is the one slow thing, so the front end finds the time for it.
struct SolveRequest {
    BoardShape shape;
    Contest contest = Contest::Solo;

    friend bool operator==(SolveRequest, SolveRequest) = default;
};

/// All that needs the board solved: hints, par and the computers' moves.
class Coach {
public:
    explicit Coach(Play& play) : play_(play) {}

    /// It stays until a card is turned.
    [[nodiscard]] const std::optional<GivenHint>& hint() const { return hint_; }
    [[nodiscard]] std::optional<HintRefusal> hintRefusal() const;
    /// What the helper of the person who is to pick points at.
    [[nodiscard]] std::optional<Place> helpersCard() const;

    /// Of a solo game that is nearly or quite over, once its board is solved.
    [[nodiscard]] std::optional<double> par() const { return par_; }

    [[nodiscard]] std::optional<SolveRequest> solveRequest() const;
    void supply(std::shared_ptr<const Solver> solver);

    void askForHint() { awaitsHint_ = !hintRefusal(); }
    void forgetHint();
    void forgetPar() { par_.reset(); }

    // Each does what is due, if the board's solution allows. Two return whether they did.
    void aimComputer(Time now);
    bool giveHint();
    bool findPar();

private:
    [[nodiscard]] std::optional<SolveRequest> missingSolution() const;
    [[nodiscard]] bool computerNeedsSolution() const;
    [[nodiscard]] bool isParDue() const;

    Play& play_;
    bool awaitsHint_ = false;
    std::optional<GivenHint> hint_;
    std::optional<double> par_;
    std::shared_ptr<SolverCache> solvers_ = std::make_shared<SolverCache>();
};

} // namespace cardmatch
