#pragma once

#include "sheet.h"

#include <QStringList>

#include <optional>

namespace cardmatch {

/// Walks through a text's rows without copying them.
class RowCursor {
public:
    RowCursor(QStringView text, QStringView rowSeparator) : rest_(text), separator_(rowSeparator) {}

    [[nodiscard]] bool atEnd() const { return rest_.isEmpty(); }
    [[nodiscard]] int number() const { return number_; } ///< Of the row taken last, from 1.
    [[nodiscard]] QStringView rest() const { return rest_; }
    QStringView take();

private:
    QStringView rest_;
    QStringView separator_;
    int number_ = 0;
};

/// The first rows that are not blank: enough to judge a list by.
[[nodiscard]] QStringList sampleRows(RowCursor cursor);

/// Splits at every separator, without regard to quotes.
[[nodiscard]] QStringList splitPlainly(QStringView row, QStringView separator);

/// Reads the CSV record that starts with `line`, and takes from `cursor` any further lines that it
/// spans. Gives nothing, and takes nothing, if its quotes are not those of CSV.
[[nodiscard]] std::optional<QStringList> takeQuotedRecord(QStringView line, RowCursor& cursor,
                                                          char delimiter);

/// Reads one line that has proper quoted cells beside others with a stray quote, such as 5" disk.
[[nodiscard]] std::optional<QStringList> splitLeniently(QStringView line, char delimiter);

enum class Quoting { Csv, None, Unknown };

/// Reads rows whose cells are set apart by one separator: CSV, TSV and Quizlet's exports.
void readTableText(RowCursor cursor, const QString& separator, Quoting quoting, Sheet& sheet);

/// The share of rows in which the separator is used as programs do, with no space after it.
[[nodiscard]] double tightShare(const QStringList& rows, const QString& separator);

} // namespace cardmatch
