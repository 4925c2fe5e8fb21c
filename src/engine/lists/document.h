#pragma once

#include "script.h"
#include "sheet.h"

namespace cardmatch {

struct DocumentTable {
    std::string name; ///< Its own, or the heading above it, or empty.
    Sheet sheet;      ///< Its rows are numbered within it, with the empty ones.
    bool hidden = false;
};

struct DocumentHeading {
    std::string text;
    std::size_t position = 0; ///< Where in the document's text it stood.
};

/// How much of its table a cell takes up.
struct CellExtent {
    int columns = 1;
    int rows = 1;
    int copies = 1; ///< Side by side.
};

enum class RowKind { Plain, Header, Hidden };

/// Formatted text of any format. A reader adds what it meets, in that order. A table within another
/// becomes one of its own.
class Document {
public:
    explicit Document(ListJob& job) : job_(job), open_{{{"", Sheet(job)}}} {}

    void addText(const std::string& more, Script script = Script::Normal);

    /// As in HTML, a run of white space counts as one space.
    void addFlowingText(std::string_view more, Script script = Script::Normal);

    /// Of the text that comes next, 0 being none. A line of just two kinds, such as a bold word and
    /// a word in code, gets a tab between them.
    void noteEmphasis(std::string_view next, int emphasis);

    /// A cell that holds only a picture is read as its name.
    void addPicture(const std::string& name);
    void addPicture(HeldPicture picture);

    /// Does nothing on an empty line.
    void endLine();

    /// An empty one leaves an empty line.
    void endParagraph(bool isHeading = false);

    void beginTable(const std::string& name = {}, bool hidden = false);
    void addColumns(int count, bool hidden);
    void beginCell();
    void endCell(CellExtent extent = {});
    void endRow(RowKind kind = RowKind::Plain, int copies = 1);
    void endTable();

    /// Whether some table has a row of two cells or more.
    [[nodiscard]] bool hasTableOfPairs() const;

    // The last step, which uses it up: see document_sheets.cpp.

    /// Offers each table as a sheet, the hidden ones last.
    [[nodiscard]] Sheet asSpreadsheet() &&;

    /// Joins the tables that have the same columns, and offers them and the text around them as
    /// sheets, the one with the most pairs first. Headings with the text below them, and cells that
    /// each hold a pair, are offered where they occur.
    [[nodiscard]] Sheet asText() &&;

    std::string text; ///< The lines that are neither headings nor in tables.
    Texts pictures;   ///< The names of those outside tables.
    ReadingNotes notes;

private:
    struct OpenTable : DocumentTable {
        int columns = 0;
        int rowsEnded = 0;
        int fullRows = 0;
        Texts cells;
        std::optional<ReadSide> cell;
        std::array<int, mostListColumns + 1> coveredUntil{}; ///< The row that each cell reaches.
    };

    [[nodiscard]] std::optional<ReadSide>& cell() { return open_.back().cell; }
    [[nodiscard]] std::string& openText() { return cell() ? cell()->source : line_; }
    [[nodiscard]] std::vector<SheetOffer> offersOfTables();
    [[nodiscard]] Sheet choose(const std::vector<SheetOffer>& offers);

    ListJob& job_;
    std::vector<OpenTable> open_; ///< The first stands for all that is outside tables.
    std::vector<DocumentTable> tables_;
    std::vector<DocumentHeading> headings_;
    std::map<std::string, HeldPicture> heldPictures_;
    std::string line_;
    std::vector<std::pair<int, std::size_t>> runs_; ///< Of the line: each one's emphasis and start.
    std::size_t bytes_ = 0;
    std::size_t rows_ = 0;
    std::size_t cells_ = 0;
};

} // namespace cardmatch
