#pragma once

#include "progress.h"

namespace cardmatch {

struct Pupil {
    std::string name; ///< As it was last written.
    Progress progress;
};

struct ClassWord {
    Pair pair; ///< As the newest result has it.
    std::string identity;
    int missedBy = 0; ///< So many pupils have missed it at least once.
    int right = 0;    ///< In so many rounds of all pupils.
    int wrong = 0;
};

/// A result that does not count.
struct LeftOut {
    enum class Cause {
        OtherDeck, ///< `name` is the title of its deck.
        Copy       ///< All its rounds count for someone else, such as `name`.
    };

    std::size_t index = 0; ///< Among the results that were given.
    Cause cause = Cause::OtherDeck;
    std::string name;
};

/// Who of a class knows which words of one deck.
struct ClassTable {
    static constexpr int mostHardWords = 2 * mostRoundPairs;

    std::string title;
    Voices voices;
    std::vector<ClassWord> words; ///< The hardest first, and otherwise in the deck's order.
    std::vector<Pupil> pupils;    ///< By name.
    std::vector<LeftOut> leftOut;

    /// The deck is the one that most pupils have. A round counts once, as far as it was played, for
    /// the first result that holds it.
    [[nodiscard]] static ClassTable of(std::span<const Result> results, PlainText plain);

    [[nodiscard]] int knownBy(const Pupil& pupil) const;

    /// Enough for a deck, or none if no word was missed.
    [[nodiscard]] std::vector<Pair> hardestWords() const;
};

} // namespace cardmatch
