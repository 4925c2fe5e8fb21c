#pragma once

#include "round.h"

#include <optional>
#include <unordered_map>

namespace cardmatch {

/// How well something is remembered, by FSRS-6 with its default parameters, and with only the
/// grades Again and Good.
struct Recollection {
    static constexpr double leastStability = 0.001;
    static constexpr double mostStability = 36500;

    double stability = 0;  ///< The days until the chance of recall has fallen to 90%.
    double difficulty = 0; ///< From 1 to 10.

    /// After an answer that came so many days after the one that left `before`.
    [[nodiscard]] static Recollection after(const std::optional<Recollection>& before, int days,
                                            bool wasRight);

    [[nodiscard]] double chanceAfter(double days) const;

    /// The whole days until it should be asked again: at least one.
    [[nodiscard]] int interval() const;

    friend bool operator==(const Recollection&, const Recollection&) = default;
};

enum class WordState {
    New,
    Shown, ///< It has been in a round, which proved nothing.
    Missed,
    Due, ///< Known, and it is time to ask again.
    Known
};

/// What the rounds have shown about one pair.
struct WordProgress {
    int right = 0; ///< In so many rounds.
    int wrong = 0;
    std::optional<Mark> last; ///< Unproven only if there never was an answer.
    std::optional<Recollection> recollection;
    LocalDay firstShown;
    std::string firstDeckId; ///< That of the round that showed it first.
    LocalDay lastAnswered;   ///< Or else firstShown.
    int lastRound = 0;       ///< The number of the last one that held it.

    /// Even if it is due again, so that no count falls because a day has passed.
    [[nodiscard]] bool isKnown() const { return last == Mark::Right; }

    [[nodiscard]] WordState stateOn(LocalDay today) const;

    /// When it is to be asked again. A word that is not known is due at once.
    [[nodiscard]] LocalDay due() const;

    friend bool operator==(const WordProgress&, const WordProgress&) = default;
};

/// What one person's rounds add up to. A pair that is in several decks is learned once.
class Progress {
public:
    /// The rounds are distinct, and in order.
    explicit Progress(std::span<const Round> rounds = {});

    /// One that could not have been played adds nothing.
    void add(const Round& round) { add(round, round.day); }

    /// The next round has to be later than this, whatever the clock says.
    [[nodiscard]] Date latest() const { return latest_; }

    [[nodiscard]] const WordProgress& of(const std::string& identity) const;

    /// For progress that was kept without its rounds. Of two accounts, that with more answers
    /// counts.
    void restore(const std::string& identity, const WordProgress& word);

private:
    void add(const Round& round, LocalDay day);

    std::unordered_map<std::string, WordProgress> words_;
    int rounds_ = 0;
    Date latest_;
};

} // namespace cardmatch
