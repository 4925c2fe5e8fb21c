#pragma once

#include "script.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace cardmatch {

struct DocumentRow {
    enum class Kind { Plain, Header, Hidden };

    int number = 0; ///< Counted from 1 in its table, with the empty rows.
    QStringList cells;
    Kind kind = Kind::Plain;
};

struct DocumentTable {
    QString name; ///< Its own, or the heading above it, or empty.
    bool hidden = false;
    std::vector<DocumentRow> rows;
};

struct DocumentHeading {
    QString text;
    qsizetype position = 0; ///< Where in the document's text it stood.
};

/// What formatted text of any format is read into.
struct Document {
    std::vector<DocumentHeading> headings;
    QString text;         ///< The lines that are neither headings nor in tables.
    QStringList pictures; ///< The names of those outside tables.
    std::vector<DocumentTable> tables;
    QStringList doubts;
};

/// How much of its table a cell takes up.
struct CellExtent {
    int columns = 1;
    int rows = 1;
    int copies = 1; ///< Side by side.
};

/// Makes a Document of what a reader meets, in that order. A table within another becomes one of
/// its own. Calls that do not fit, as for a cell outside any table, do no harm. Throws FileError
/// past the limits.
class DocumentBuilder {
public:
    /// `source` names the document in error messages.
    explicit DocumentBuilder(QString source) : source_(std::move(source)) {}

    void addText(const QString& text, Script script = Script::Normal);

    /// As in HTML, a run of white space counts as one space.
    void addFlowingText(QStringView text, Script script = Script::Normal);

    /// A cell that holds only a picture is read as its name.
    void addPicture(const QString& name);

    void addDoubt(const QString& doubt);

    /// Does nothing on an empty line.
    void endLine();

    /// An empty one leaves an empty line.
    void endParagraph();
    void endHeading();

    void beginTable(const QString& name = {}, bool hidden = false);
    void beginCell();
    void endCell(CellExtent extent = {});
    void endRow(DocumentRow::Kind kind = DocumentRow::Kind::Plain, int copies = 1);
    void endTable();

    [[nodiscard]] Document finish();

private:
    struct Cell {
        QString text;
        QString picture;
    };

    struct OpenTable {
        DocumentTable table;
        int rowsEnded = 0;
        QStringList cells;
        std::optional<Cell> cell;
        std::vector<int> coveredUntil; ///< By column, the last row that a cell above reaches.
    };

    [[nodiscard]] Cell* openCell();
    [[nodiscard]] QString& openText();
    void spend(qsizetype characters);

    QString source_;
    Document document_;
    QString line_;
    std::vector<OpenTable> open_;
    qsizetype characters_ = 0;
    qsizetype rows_ = 0;
    qsizetype cells_ = 0;
};

} // namespace cardmatch
