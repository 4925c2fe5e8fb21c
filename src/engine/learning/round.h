#pragma once

#include "record.h"

namespace cardmatch {

/// A day of the calendar where the learner is.
using LocalDay = std::chrono::sys_days;

inline constexpr int mostRoundPairs = 12;

/// Of a round's id, and of a pupil's.
inline constexpr std::size_t shortIdSize = 12;

/// So many hexadecimal digits.
[[nodiscard]] std::string randomId(std::size_t size);

/// What a round has shown about a pair.
enum class Mark { Unproven, Right, Wrong };

/// All that happened in a round of learning, finished or not. It names no text, and so outlasts
/// corrections to its deck.
struct Round {
    std::string id;
    Date when; ///< Of the last guess.
    LocalDay day;
    std::vector<std::string> pairs; ///< The identityOf() each.
    std::vector<Face> picks;        ///< Two for each guess. They count in `pairs`, as in sideOf().
    std::string deckId;             ///< Empty if it is not known.

    /// With no id and no date yet. Half a guess is left out.
    [[nodiscard]] static Round of(const Record& record);

    /// By pair. A wrong guess counts against the pair that was picked first, and the last pair is
    /// no proof. Nothing if the picks could not have been made.
    [[nodiscard]] std::optional<std::vector<Mark>> marks() const;

    friend bool operator==(const Round&, const Round&) = default;
};

/// Each round once, as far as it was played, the earliest first.
[[nodiscard]] std::vector<Round> distinctRounds(std::vector<Round> rounds);

/// What a pupil hands in.
struct Result {
    std::string name;
    Deck deck; ///< As the pupil had it.
    std::vector<Round> rounds;
    std::string device;          ///< Random, and the same for one name on one device. May be empty.
    std::optional<LocalDay> day; ///< On which it was handed in.
    std::optional<LocalDay> due; ///< As the pupil was told.
    int wordsInAll = 0;          ///< Only where `deck` is known to lack some. It is not stored.

    friend bool operator==(const Result&, const Result&) = default;
};

} // namespace cardmatch
