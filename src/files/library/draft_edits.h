#pragma once

#include "edited_draft.h"

// What the user can do to an EditedDraft. Each function only describes the change, for
// EditedDraft::apply(). A cell may lie in the blank row after the last. Lists of rows are ascending
// and not empty, and do not hold that one.

namespace cardmatch {

struct DraftCell {
    int row = 0;
    int side = 0;
};

/// The words replace the spoken name of a side that has only that, and otherwise its text. A
/// photo's caption changes on both of its cards.
[[nodiscard]] DraftEdit typing(const EditedDraft& draft, DraftCell cell, const QString& words);

/// Whether the cards show the words of their pictures or sounds.
[[nodiscard]] DraftEdit showingWords(const EditedDraft& draft, const QList<DraftCell>& cells,
                                     bool shown);

/// Rows of words, from a cell on.
[[nodiscard]] DraftEdit filling(const EditedDraft& draft, DraftCell from,
                                const QList<QStringList>& rows);

/// The pictures of importMedia() go down the column from a cell on, and so do its sounds.
[[nodiscard]] DraftEdit attaching(const EditedDraft& draft, DraftCell from, const Draft& media);

/// Takes the picture or the sound from a side.
[[nodiscard]] DraftEdit detaching(const EditedDraft& draft, DraftCell cell,
                                  std::string SideParts::*part);

/// The cells are in any order.
[[nodiscard]] DraftEdit clearing(const EditedDraft& draft, const QList<DraftCell>& cells);
[[nodiscard]] DraftEdit insertingRow(const EditedDraft& draft, int row);
[[nodiscard]] DraftEdit deleting(const EditedDraft& draft, const QList<int>& rows);

/// `step` is -1 or 1, and there must be a row to change places with.
[[nodiscard]] DraftEdit moving(const EditedDraft& draft, const QList<int>& rows, int step);

/// Pairs each photo with its caption, or with itself.
[[nodiscard]] DraftEdit captioning(const EditedDraft& draft, bool captions);

/// Appends the pairs of another source, but for those that the draft has.
[[nodiscard]] DraftEdit adding(const EditedDraft& draft, const Draft& more);

/// Takes the same source as read with other options. A correction belongs to a row as it was read:
/// it is set aside while that row reads differently. Typed and added rows stay, as does the order.
[[nodiscard]] DraftEdit readingAgain(const EditedDraft& draft, const Draft& reading,
                                     const ListOptions& given);

[[nodiscard]] DraftEdit retitling(const EditedDraft& draft, const QString& title);
[[nodiscard]] DraftEdit voicing(const EditedDraft& draft, int side, const Voice& voice);

} // namespace cardmatch
