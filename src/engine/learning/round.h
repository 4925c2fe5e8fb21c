#pragma once

#include "record.h"

namespace cardmatch {

/// A day of the calendar where the learner is.
using LocalDay = std::chrono::sys_days;

inline constexpr int mostRoundPairs = 12;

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

    friend bool operator==(const Result&, const Result&) = default;
};

} // namespace cardmatch
