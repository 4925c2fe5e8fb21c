#pragma once

#include "draft.h"

namespace cardmatch {

// What the user can do to a Draft. Each function only describes the change, for Draft::change(). A
// cell may lie in the blank row after the last. Lists of rows are ascending and not empty, and do
// not hold that one.

/// The words replace the spoken name of a side that has only that, and otherwise its text. A
/// photo's caption changes on both of its cards.
[[nodiscard]] DraftEdit typing(const Draft& draft, DraftCell cell, const std::string& words);

/// Whether the cards show the words of their pictures or sounds.
[[nodiscard]] DraftEdit showingWords(const Draft& draft, const std::vector<DraftCell>& cells,
                                     bool shown);

/// Rows of words, from a cell on.
[[nodiscard]] DraftEdit filling(const Draft& draft, DraftCell from, const std::vector<Texts>& rows);

/// The pictures on the first sides of `media` go down the column from a cell on, and so do its
/// sounds.
[[nodiscard]] DraftEdit attaching(const Draft& draft, DraftCell from, const Reading& media);

/// Takes the picture or the sound from a side.
[[nodiscard]] DraftEdit detaching(const Draft& draft, DraftCell cell, std::string SideParts::*part);

/// The cells are in any order.
[[nodiscard]] DraftEdit clearing(const Draft& draft, const std::vector<DraftCell>& cells);
[[nodiscard]] DraftEdit insertingRow(const Draft& draft, int row);
[[nodiscard]] DraftEdit deleting(const Draft& draft, const std::vector<int>& rows);

/// `step` is -1 or 1, and there must be a row to change places with.
[[nodiscard]] DraftEdit moving(const Draft& draft, const std::vector<int>& rows, int step);

[[nodiscard]] DraftEdit swappingSides(const Draft& draft);

/// Pairs each photo with its caption, or with itself.
[[nodiscard]] DraftEdit captioning(const Draft& draft, bool captions);

/// Appends the pairs of another source, but for those that the draft has.
[[nodiscard]] DraftEdit adding(const Draft& draft, const Reading& more);

/// Takes the same source as read with other options. A correction belongs to a row as it was read:
/// it is set aside while that row reads differently. Typed and added rows stay, as does the order.
[[nodiscard]] DraftEdit readingAgain(const Draft& draft, const Reading& reading,
                                     const ListOptions& given);

[[nodiscard]] DraftEdit retitling(const Draft& draft, const std::string& title);
[[nodiscard]] DraftEdit voicing(const Draft& draft, int side, const Voice& voice);

} // namespace cardmatch
