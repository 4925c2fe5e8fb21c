#pragma once

#include "cell_text.h"
#include "reading.h"

#include <set>

namespace cardmatch {

/// The reading of one list. Nothing throws: the first refusal is kept, and the readers then wind
/// down.
struct ListJob {
    std::string name;    ///< For messages.
    ListOptions options; ///< Its separators are no longer names.
    std::optional<Refusal> refusal;
    std::size_t elements = 0;

    void refuse(Sentence kind, Texts values = {}, Limit limit = {});

    /// Refuses the list if it is past the limit. Returns whether reading may go on.
    bool allows(std::size_t count, Limit limit);
};

struct SheetRow {
    int number = 0;               ///< Where it starts, counted from 1.
    Texts cells;                  ///< Trimmed, and the last is not empty.
    std::optional<Sentence> flaw; ///< If there is one, the row is skipped.
    std::vector<SideFiles> files; ///< By column, where the format gives a cell some.

    [[nodiscard]] const std::string& cell(int index) const { return valueAt(cells, index); }
    [[nodiscard]] bool has(int index) const { return !flaw && !cell(index).empty(); }

    /// The files that go with a cell, or else the one that it names.
    [[nodiscard]] SideFiles filesOf(int index) const;
    [[nodiscard]] std::ptrdiff_t filledCells() const {
        return std::ssize(cells) - std::ranges::count(cells, "");
    }
    [[nodiscard]] bool isFull() const { return !flaw && filledCells() >= 2; }
};

/// Makes room for it. All columns past the limit share one cell, which tells that some are lost.
template <typename Cell>
Cell& cellAt(std::ptrdiff_t column, std::vector<Cell>& cells) {
    const std::size_t index = std::clamp<std::ptrdiff_t>(column, 0, mostListColumns);
    cells.resize(std::max(cells.size(), index + 1));
    return cells[index];
}

using SheetRows = std::span<const SheetRow>;

/// What every format is read into: rows of cells, before any is taken for a header or a side.
class Sheet {
public:
    explicit Sheet(ListJob& job, Where::Unit counted = Where::Unit::Row)
        : unit(counted), job_(&job) {}

    /// Passes over an empty row, and leaves out the hidden columns.
    void add(int number, Texts cells, std::optional<Sentence> flaw = {});

    /// For a format that keeps files apart from text. A cell without text is read as the name of
    /// its picture, or else of its sound. A `hint` is another form of the row's question.
    void addMixed(int number, const std::vector<ReadSide>& cells, const std::string& hint = {});

    /// A hint is shown only where it tells two questions apart, since a card has little room.
    void showNeededHints();

    [[nodiscard]] ListJob& job() const { return *job_; }
    [[nodiscard]] const std::vector<SheetRow>& rows() const { return rows_; }
    [[nodiscard]] const SheetRow* firstFullRow() const;
    [[nodiscard]] bool isEmpty() const { return rows_.empty() && notes.skipped.empty(); }
    [[nodiscard]] std::ptrdiff_t fullRows() const {
        return std::ranges::count_if(rows_, &SheetRow::isFull);
    }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] Where where(int number) const { return {unit, number}; }

    Where::Unit unit;
    std::string title;
    Texts declaredNames;         ///< Of the columns, where the format has its own way to give them.
    std::set<int> bookkeeping;   ///< Indexes of columns that the format says are no sides.
    std::set<int> hiddenColumns; ///< Their indexes.
    std::vector<int> questionColumns; ///< Indexes of those that the format shows on a card's front.
    std::vector<int> answerColumns;   ///< Likewise for its back.
    bool mayHaveHeader = true;
    bool hasMarkedHeader = false; ///< Whether the format says that the first full row is one.
    bool lostColumns = false;     ///< Whether a row had cells beyond the limit.
    std::map<std::string, HeldPicture> heldPictures;
    ReadingNotes notes;

private:
    ListJob* job_;
    std::vector<SheetRow> rows_;
    std::map<std::size_t, std::string> hints_; ///< By the index of the row.
    std::size_t bytes_ = 0;
    int width_ = 0;
};

/// One of the lists in a file: a workbook's sheet, a document's table or a type of Anki's notes.
struct SheetOffer {
    std::string name;
    std::function<Sheet()> read;
};

/// Reads the sheet that the options name, or else the first that has pairs, and lists the others as
/// skipped.
[[nodiscard]] Sheet chooseSheet(const std::vector<SheetOffer>& offers, ListJob& job);

} // namespace cardmatch
