#pragma once

#include "game.h"
#include "record.h"
#include "review.h"

namespace cardmatch {

/// A record played through, and what follows from it.
struct Replay {
    Table start;                ///< Before the first flip. After a first look every card is open.
    std::vector<Turned> turned; ///< A flip that breaks the rules is left out.
    Game game;                  ///< After the last flip, with any miss turned back.

    /// `afterFlip` sees the table with each card up.
    explicit Replay(const Record& record, const std::function<void(const Table&)>& afterFlip = {});

    /// What the game has shown so far: its first look, if it had one, and its flips.
    [[nodiscard]] Knowledge knowledge() const;

    /// The face at a place, if the game has shown it.
    [[nodiscard]] std::optional<Face> faceSeenAt(Place place) const;
};

/// Whether the cards are those of the board, and every flip keeps the rules and follows the last.
[[nodiscard]] bool couldBePlayed(const Record& record);

/// The pairs of a game with a deck that people forgot or mixed up, the most often missed first.
/// A board of identical pictures has none, since there is nothing to learn.
///
/// A miss counts against the pair of its first card if the partner had been shown, and against the
/// pair of its second card if that card had. Exploring costs nothing, nor does a computer's miss.
[[nodiscard]] std::vector<Pair> missedPairs(const Record& record);

/// A new deal of just those pairs, or nothing if there are none. A board needs two, so a single
/// one is joined by the pair that was turned most.
[[nodiscard]] std::optional<Setup> practiceAfter(const Record& record);

// These may take as long as a solve.

/// The card that the computer whose turn it is turns next. Its memory is rebuilt from what the
/// flips showed, so a continued game goes on as it would have.
[[nodiscard]] Place computerChoice(const Record& record, std::shared_ptr<SolverCache> solvers = {});

/// For a finished solo game.
[[nodiscard]] Review reviewOf(const Record& record, SolverCache& solvers);

} // namespace cardmatch
