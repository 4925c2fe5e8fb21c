#pragma once

#include "hint.h"

namespace cardmatch {

enum class SlipKind {
    ForgotPartner, ///< The open card's partner had been seen, and another card was turned.
    ForgotPair,    ///< A seen pair was due to be taken, and the guess went elsewhere.
    ForgotCard,    ///< A seen card was turned again, to no purpose.
    EarlyMatch,    ///< Strategy: a seen pair was taken that was worth more on the table.
};

/// A choice that was worse than the best one.
struct Slip {
    SlipKind kind = SlipKind::ForgotPartner;
    Hint better; ///< The best card at that moment, and why.

    /// The seen card that the slip is about: the better one if a partner or a pair was forgotten,
    /// and otherwise the one that was turned.
    Place seenAt = 0;
    int guessesAgo = 0;           ///< Since that card was last shown: 1 for the guess before.
    bool seenInFirstLook = false; ///< It had not been shown since.

    /// Otherwise it is a finer point of strategy.
    [[nodiscard]] bool isForgetting() const { return kind != SlipKind::EarlyMatch; }
};

/// One flip of a reviewed game. The amounts are in guesses.
struct ReviewStep {
    Turned turned;
    int guess = 0;            ///< Counted from 1.
    double cost = 0;          ///< How much worse the choice was than the best. 0 without a slip.
    double luck = 0;          ///< How much better a new card turned out than expected.
    double expectedTotal = 0; ///< For the whole game, with best play after this flip.
    std::optional<Slip> slip;
};

/// A solo game, split so that guesses = par + mistakes - luck.
struct Review {
    int guesses = 0;
    double par = 0;
    double mistakes = 0;
    double luck = 0;
    std::vector<ReviewStep> steps;

    /// The part of the mistakes that was forgetting. The rest was strategy.
    [[nodiscard]] double forgetting() const;
};

/// The guesses that best play needs on average, from the table before the first flip. Cards that
/// are open on it count as seen. It may take as long as a solve, as may the next.
[[nodiscard]] double parOf(const Table& start, SolverCache& solvers);

/// Reviews the flips of a finished game, which must be legal. Cards that are open on `start`
/// count as seen from the beginning, also for par.
[[nodiscard]] Review reviewGame(const Table& start, std::span<const Turned> flips,
                                SolverCache& solvers);

} // namespace cardmatch
