#pragma once

#include "script.h"
#include "sheet.h"

namespace cardmatch {

struct DocumentRow {
    enum class Kind { Plain, Header, Hidden };

    SheetRow row; ///< Its number counts within its table, with the empty rows.
    Kind kind = Kind::Plain;
};

struct DocumentTable {
    std::string name; ///< Its own, or the heading above it, or empty.
    bool hidden = false;
    std::vector<DocumentRow> rows;
    std::set<int> hiddenColumns; ///< Their indexes.
};

struct DocumentHeading {
    std::string text;
    std::size_t position = 0; ///< Where in the document's text it stood.
};

/// What formatted text of any format is read into.
struct Document {
    std::vector<DocumentHeading> headings;
    std::string text; ///< The lines that are neither headings nor in tables.
    Texts pictures;   ///< The names of those outside tables.
    std::vector<DocumentTable> tables;
    std::map<std::string, HeldPicture> heldPictures;
    ReadingNotes notes;
};

/// How much of its table a cell takes up.
struct CellExtent {
    int columns = 1;
    int rows = 1;
    int copies = 1; ///< Side by side.
};

/// Makes a Document of what a reader meets, in that order. A table within another becomes one of
/// its own. Calls that do not fit, as for a cell outside any table, do no harm.
class DocumentBuilder {
public:
    explicit DocumentBuilder(ListJob& job) : job_(job) {}

    void addText(const std::string& text, Script script = Script::Normal);

    /// As in HTML, a run of white space counts as one space.
    void addFlowingText(std::string_view text, Script script = Script::Normal);

    /// Of the text that comes next, 0 being none. A line of just two kinds, such as a bold word and
    /// a word in code, gets a tab between them.
    void noteEmphasis(std::string_view text, int emphasis);

    /// A cell that holds only a picture is read as its name.
    void addPicture(const std::string& name);
    void addPicture(HeldPicture picture);

    void doubt(Sentence kind) { document_.notes.doubt(kind); }

    /// Does nothing on an empty line.
    void endLine();

    /// An empty one leaves an empty line.
    void endParagraph(bool isHeading = false);

    void beginTable(const std::string& name = {}, bool hidden = false);
    void addColumns(int count, bool hidden);
    void beginCell();
    void endCell(CellExtent extent = {});
    void endRow(DocumentRow::Kind kind = DocumentRow::Kind::Plain, int copies = 1);
    void endTable();

    [[nodiscard]] Document finish();

private:
    struct OpenTable {
        DocumentTable table;
        int columns = 0;
        int rowsEnded = 0;
        Texts cells;
        std::optional<ReadSide> cell;
        std::array<int, mostListColumns + 1>
            coveredUntil{}; ///< By column, the last row that a cell above reaches.
    };

    [[nodiscard]] ReadSide* openCell();
    [[nodiscard]] std::string& openText();

    ListJob& job_;
    Document document_;
    std::string line_;
    std::vector<std::pair<int, std::size_t>> runs_; ///< Of the line: each one's emphasis and start.
    std::vector<OpenTable> open_;
    std::size_t bytes_ = 0;
    std::size_t rows_ = 0;
    std::size_t cells_ = 0;
};

/// Offers each table as a sheet, the hidden ones last.
[[nodiscard]] Sheet sheetOfSpreadsheet(Document document, ListJob& job);

/// Joins the tables that have the same columns, and offers them and the text around them as sheets,
/// the one with the most pairs first. Headings with the text below them, and cells that each hold a
/// pair, are offered where they occur.
[[nodiscard]] Sheet sheetOfDocument(Document document, ListJob& job);

/// Whether some table has a row of two cells or more.
[[nodiscard]] bool hasTableOfPairs(const Document& document);

/// Empties a row's cells in hidden columns, and lists each such column as skipped, once.
void leaveOutHidden(Texts& cells, const std::set<int>& hiddenColumns, Sheet& sheet);

} // namespace cardmatch
