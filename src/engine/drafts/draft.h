#pragma once

#include "reading.h"

#include <memory>

namespace cardmatch {

struct DraftCell {
    int row = 0;
    int side = 0;
};

/// A row of the editor. Either side may still be empty.
struct DraftRow {
    std::array<SideParts, 2> sides;
    std::shared_ptr<const ReadPair> origin; ///< Null for a row that was typed.
    bool isRead = false;                    ///< Its origin is in the reading, and was not added.

    /// A row for each pair, as it is.
    [[nodiscard]] static std::vector<DraftRow> of(const std::shared_ptr<const Reading>& reading,
                                                  bool isRead);

    [[nodiscard]] int filledSides() const;
    [[nodiscard]] bool isAsItCame() const;

    /// Whether it is one picture or sound, twice or with its caption.
    [[nodiscard]] bool isPhoto() const;
    [[nodiscard]] bool isCaptionedPhoto() const;
};

[[nodiscard]] inline bool hasMedia(const SideParts& parts) {
    return !parts.picture.empty() || !parts.sound.empty();
}

/// The words of a side, whether its card shows them or not.
[[nodiscard]] inline const std::string& wordsOf(const SideParts& parts) {
    return parts.text.empty() ? parts.name : parts.text;
}

/// All of a Draft but its rows.
struct DraftDetails {
    std::string title;
    Voices voices;
    std::shared_ptr<const Reading> reading = std::make_shared<Reading>();
    ListOptions given; ///< The options that led to the reading.

    /// Corrected and deleted rows of earlier readings, which the present one lacks.
    std::map<std::pair<Where, Texts>, std::optional<DraftRow>> setAside;
    std::shared_ptr<const ReadingNotes> added =
        std::make_shared<ReadingNotes>(); ///< Of further sources.
};

/// Any change: `rows` take the place of `count` rows from `first` on. See draft_edits.h.
struct DraftEdit {
    int first = 0;
    int count = 0;
    std::vector<DraftRow> rows;
    DraftDetails details;
};

/// A deck while it is being typed or corrected. Every change can be undone.
class Draft {
public:
    Draft() = default;

    /// `before` is the deck that it is a new version of. The pairs of that, or of a deck file, keep
    /// their identities.
    explicit Draft(Reading reading, std::optional<Deck> before = {});
    [[nodiscard]] static Draft of(const Deck& before) { return Draft(Reading::of(before), before); }

    /// Letters of the title that are typed one after the other are undone together.
    void change(DraftEdit edit);

    [[nodiscard]] bool canUndo() const { return !undoing_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redoing_.empty(); }

    /// These give the first row that they changed, if any.
    std::optional<int> undo() { return step(undoing_, redoing_); }
    std::optional<int> redo() { return step(redoing_, undoing_); }

    /// For work that was recovered: it stays a change, but there is no way back from it.
    void forgetSteps();
    [[nodiscard]] bool hasChanges() const { return canUndo() || isRecovered_; }

    /// Whether closing it would lose anything.
    [[nodiscard]] bool hasWork() const { return before_ ? hasChanges() : !rows_.empty(); }

    [[nodiscard]] const std::vector<DraftRow>& rows() const { return rows_; }
    [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }

    /// The rows past the end are blank.
    [[nodiscard]] const DraftRow& row(int index) const;
    [[nodiscard]] const SideParts& parts(DraftCell cell) const {
        return row(cell.row).sides.at(cell.side);
    }

    /// Where Enter leads: to what is missing, or else down the column, which suits correcting one.
    [[nodiscard]] DraftCell cellAfter(DraftCell cell) const;

    [[nodiscard]] const DraftDetails& details() const { return details_; }
    [[nodiscard]] const Reading& reading() const { return *details_.reading; }
    [[nodiscard]] const std::optional<Deck>& before() const { return before_; }

    /// As typed, or else as read.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::vector<int> rowsWithSides(int filled) const;

    /// Whether its photos pair with their captions. Nothing if it has no photo.
    [[nodiscard]] std::optional<bool> usesCaptions() const;

    /// Of the rows that have both sides. Unless it is from a deck, the host gives it its id.
    [[nodiscard]] Deck deck() const { return deckOf(rowsWithSides(2)); }
    [[nodiscard]] Deck deckOf(const std::vector<int>& rows) const;

private:
    /// Returns the edit that undoes it.
    DraftEdit apply(DraftEdit edit);
    std::optional<int> step(std::vector<DraftEdit>& from, std::vector<DraftEdit>& to);
    [[nodiscard]] std::optional<Pair> pairOf(const DraftRow& row) const;

    std::vector<DraftRow> rows_;
    DraftDetails details_;
    std::optional<Deck> before_;
    std::vector<DraftEdit> undoing_;
    std::vector<DraftEdit> redoing_;
    bool isTypingTitle_ = false;
    bool isRecovered_ = false;
};

} // namespace cardmatch
