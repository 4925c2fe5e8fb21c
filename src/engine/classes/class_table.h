#pragma once

#include "class_book.h"
#include "progress.h"

#include <functional>

namespace cardmatch {

/// The teacher's own deck with an id, if there is one.
using DeckFinder = std::function<std::optional<Deck>(const std::string& id)>;

struct ClassWord {
    Pair pair;
    Texts sides; ///< What its cards are called.
    std::string identity;
    bool isAtHand = false; ///< The teacher's deck has it, and so its picture and its sound.
    int missedBy = 0;      ///< So many pupils have missed it at least once.
    int right = 0;         ///< In so many rounds of all pupils.
    int wrong = 0;
};

/// Who knows which words of one homework.
struct ClassTable {
    static constexpr int mostHardWords = 2 * mostRoundPairs;

    struct Column {
        const Pupil* pupil;
        std::string name;
        Progress progress;
    };

    std::vector<ClassWord> words; ///< The hardest first, and otherwise in the deck's order.
    std::vector<Column> pupils;   ///< Those who have handed it in, by name.

    /// Words are spelled as the teacher's deck has them by now.
    [[nodiscard]] static ClassTable of(const ClassBook& book, const Homework& entry,
                                       const DeckFinder& findDeck = {});

    /// Enough for a deck, or none if no word was missed. A result holds no picture or sound, so
    /// those that are not at hand are left out, with any pair that has nothing else.
    [[nodiscard]] std::vector<Pair> hardestWords() const;

    /// A row for each word, and three columns for each pupil.
    [[nodiscard]] std::string csv(LocalDay today) const;
};

/// By class, and then by name.
[[nodiscard]] std::vector<const Pupil*> inOrder(std::vector<const Pupil*> pupils);

/// A row for each pupil, and four columns for each homework.
[[nodiscard]] std::string marksCsv(const ClassBook& book, const std::vector<const Pupil*>& pupils,
                                   const std::vector<const Homework*>& homework);

/// For other programs, and so never translated, like the headings of those files.
[[nodiscard]] std::string stateKey(WordState state);

} // namespace cardmatch
