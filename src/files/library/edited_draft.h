#pragma once

#include "draft.h"

#include <QHash>

#include <array>

namespace cardmatch {

/// A row of the editor. Either side may still be empty.
struct DraftRow {
    std::array<SideParts, 2> sides;
    std::shared_ptr<const DraftPair> origin; ///< Null for a row that was typed.
    bool isRead = false;                     ///< Its origin is in the reading, and was not added.

    /// A row for each pair, as it is.
    [[nodiscard]] static std::vector<DraftRow> of(const std::shared_ptr<const Draft>& draft,
                                                  bool isRead);

    [[nodiscard]] int filledSides() const;
    [[nodiscard]] bool isAsItCame() const;

    /// Whether it is one picture or sound, twice or with its caption.
    [[nodiscard]] bool isPhoto() const;
    [[nodiscard]] bool isCaptionedPhoto() const;
};

[[nodiscard]] bool hasMedia(const SideParts& parts);

/// The words of a side, whether its card shows them or not.
[[nodiscard]] const std::string& wordsOf(const SideParts& parts);

/// All of an EditedDraft but its rows.
struct DraftDetails {
    QString title;
    Voices voices;
    std::shared_ptr<const Draft> reading = std::make_shared<Draft>();
    ListOptions given; ///< The options that led to the reading.

    /// Corrected and deleted rows of earlier readings, which the present one lacks.
    QHash<QString, std::optional<DraftRow>> setAside;
    QList<Skipped> addedSkips;
    QStringList addedDoubts;
};

/// Any change: `rows` take the place of `count` rows from `first` on. See draft_edits.h.
struct DraftEdit {
    int first = 0;
    int count = 0;
    std::vector<DraftRow> rows;
    DraftDetails details;
};

/// A deck while it is being typed or corrected.
class EditedDraft {
public:
    EditedDraft() = default;

    /// The pairs of a deck file keep their identities, and so do any that are `stored`.
    explicit EditedDraft(const Draft& reading, const ListOptions& given = {}, bool stored = false);

    /// Returns the edit that undoes it.
    DraftEdit apply(DraftEdit edit);

    [[nodiscard]] const std::vector<DraftRow>& rows() const { return rows_; }
    [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }

    /// The rows past the end are blank.
    [[nodiscard]] const DraftRow& row(int index) const;
    [[nodiscard]] const DraftDetails& details() const { return details_; }
    [[nodiscard]] const Draft& reading() const { return *details_.reading; }

    /// Where its new pictures and sounds are. Whatever is added must be imported into it.
    [[nodiscard]] const Staging& staging() const { return staging_; }
    void adoptStaging(const Staging& staging);

    /// As typed, or else as read.
    [[nodiscard]] QString title() const;
    [[nodiscard]] std::vector<Skipped> skipped() const;
    [[nodiscard]] QStringList doubts() const { return reading().doubts + details_.addedDoubts; }
    [[nodiscard]] QList<int> rowsWithSides(int filled) const;

    /// Whether its photos pair with their captions. Nothing if it has no photo.
    [[nodiscard]] std::optional<bool> usesCaptions() const;

    /// The rows that have both sides.
    [[nodiscard]] Draft result() const;
    [[nodiscard]] Draft resultOf(const QList<int>& rows) const;

private:
    [[nodiscard]] std::optional<Pair> pairOf(const DraftRow& row) const;

    std::vector<DraftRow> rows_;
    DraftDetails details_;
    Staging staging_;
    bool keepsIdentities_ = false;
};

/// How many pairs of `before` are not in `after`, even as corrected ones.
[[nodiscard]] int droppedPairs(const Deck& before, const Draft& after);

} // namespace cardmatch
