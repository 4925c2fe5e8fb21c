#pragma once

#include "word_list.h"

#include <QCoreApplication>

#include <set>

namespace cardmatch {

/// The context in which this folder's messages are translated.
class ListMessages {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ListMessages)
};

struct SheetRow {
    int number = 0;         ///< Where it starts, counted from 1.
    QStringList cells;      ///< Trimmed, and the last is not empty.
    QString problem;        ///< If there is one, the row is skipped for this reason.
    QList<SideFiles> files; ///< By column, where the format gives a cell a picture or a sound.

    [[nodiscard]] QString cell(int index) const { return cells.value(index); }
    /// The files that go with a cell, or else the one that it names.
    [[nodiscard]] SideFiles filesOf(int index) const;
    [[nodiscard]] qsizetype filledCells() const { return cells.size() - cells.count(QString()); }
};

/// A cell of a format that keeps files apart from text.
struct MixedCell {
    QString text;
    SideFiles files;
};

/// What every format is read into: rows of cells, before any is taken for a header or a side.
class Sheet {
public:
    enum class Unit { Line, Row };

    /// `source` names the list in error messages.
    explicit Sheet(QString source) : source_(std::move(source)) {}

    /// Passes over an empty row. Throws FileError past the limits.
    void add(int number, QStringList cells, const QString& problem = {});

    /// A cell without text is read as the name of its picture, or else of its sound.
    void addMixed(int number, const QList<MixedCell>& cells);

    [[nodiscard]] const std::vector<SheetRow>& rows() const { return rows_; }
    [[nodiscard]] const QString& source() const { return source_; }
    [[nodiscard]] bool isEmpty() const { return rows_.empty() && findings.skipped.empty(); }
    [[nodiscard]] qsizetype fullRows() const { return fullRows_; } ///< With two cells or more.
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] QString where(int number) const;

    Unit unit = Unit::Line;
    QStringList declaredNames;  ///< Of the columns, where the format has its own way to give them.
    std::set<int> bookkeeping;  ///< Indexes of columns that the format says are no sides.
    QList<int> questionColumns; ///< Indexes of those that the format shows on a card's front.
    QList<int> answerColumns;   ///< Likewise for its back.
    bool mayHaveHeader = true;
    bool hasMarkedHeader = false; ///< Whether the format says that the first full row is one.
    bool lostColumns = false;     ///< Whether a row had cells beyond the limit.
    WordList findings;            ///< The options, doubts and skipped things so far.

private:
    QString source_;
    std::vector<SheetRow> rows_;
    qsizetype characters_ = 0;
    qsizetype fullRows_ = 0;
    int width_ = 0;
};

/// Without the spaces at its ends, invisible ones included.
[[nodiscard]] QStringView trimmedCell(QStringView text);

/// The start of a text, on one line, to quote in a message.
[[nodiscard]] QString excerpt(const QString& text);
[[nodiscard]] QString excerpt(QStringList cells);

// What several readers have to say.
[[nodiscard]] QString hiddenRowProblem(const QStringList& cells);
[[nodiscard]] QString tooLongProblem(); ///< With a place for the text.
[[nodiscard]] QString equationDoubt();

} // namespace cardmatch
