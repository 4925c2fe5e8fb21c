#pragma once

#include "layout.h"
#include "progress.h"

namespace cardmatch {

/// Whether a deck has enough words for a round.
[[nodiscard]] bool isLearnable(const Deck& deck);

/// How many pairs a round has on a screen with this much room.
[[nodiscard]] int roundPairsFor(Extent area);

/// Where a learner stands on one day, in words.
struct LessonSummary {
    int all = 0;
    int known = 0; ///< Those that are due again too.
    int unseen = 0;
    int toRepeat = 0;
    int newToday = 0;                ///< Not yet seen, and within what one day should bring.
    std::optional<LocalDay> nextDue; ///< Of the known words.

    [[nodiscard]] bool isDoneForToday() const { return toRepeat + newToday == 0; }
    [[nodiscard]] int percentKnown() const { return 100 * known / all; }
};

/// One person's learning of one deck: what is known, and what comes next.
class Lesson {
public:
    static constexpr int usualNewPerDay = 60;
    static constexpr int mostNewPerDay = 1000;

    /// Today's work is done with so many new words of this deck. Those who go on get more.
    Lesson(SharedDeck deck, Progress progress, int newPerDay = usualNewPerDay);

    [[nodiscard]] const SharedDeck& deck() const { return deck_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }

    [[nodiscard]] int newPerDay() const { return newPerDay_; }
    /// Of the deck's pair with this index.
    [[nodiscard]] const WordProgress& word(std::size_t index) const {
        return progress_.of(identities_[index]);
    }

    /// The indexes of the deck's pairs that are words.
    [[nodiscard]] const std::vector<std::size_t>& words() const { return words_; }

    [[nodiscard]] LessonSummary summary(LocalDay today) const;

    /// Missed words come first, then due ones, then new ones in the deck's order. Known words fill
    /// a round that would be too small to prove much. The deck must be isLearnable().
    [[nodiscard]] std::vector<Pair> nextRound(int most, LocalDay today) const;

    void add(const Round& round) { progress_.add(round); }

private:
    SharedDeck deck_;
    Progress progress_;
    int newPerDay_;
    std::vector<std::string> identities_;
    std::vector<std::size_t> words_;
};

} // namespace cardmatch
