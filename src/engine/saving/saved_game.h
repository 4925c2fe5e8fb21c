#pragma once

#include "choices.h"
#include "record.h"
#include "stored_form.h"

namespace cardmatch {

/// A record as it is stored.
struct SavedGame {
    std::string id; ///< Given at the deal, and kept when the game is continued.
    Date when;      ///< Of the last guess.
    Record record;  ///< Once stored, a deck has only the pairs that were dealt.
    bool finished = false;

    /// Whether this is `earlier`, or `earlier` with more flips. Two windows that go on from one
    /// game share its id, but neither continues the other.
    [[nodiscard]] bool continues(const SavedGame& earlier) const;

    /// Whether it could have been played, and is over just if it says so.
    [[nodiscard]] bool isPlayable() const;

    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// One line: see docs/reference/files.md.
[[nodiscard]] std::string gameText(const SavedGame& game);

/// It checks types and ranges, but does not replay the flips.
[[nodiscard]] Parsed<SavedGame> parseGame(std::string_view text, PlainText plain,
                                          int fewestGuesses = 1);

inline constexpr int unfinishedKept = 5;

/// Puts a game at the end of a list, oldest first, in place of its earlier state, and drops the
/// other unfinished ones that are too many, the least played first.
void addLatest(std::vector<SavedGame>& games, SavedGame game);

/// One line: see docs/reference/files.md.
[[nodiscard]] std::string choicesText(const Choices& choices);
[[nodiscard]] Parsed<Choices> parseChoices(std::string_view text);

} // namespace cardmatch
