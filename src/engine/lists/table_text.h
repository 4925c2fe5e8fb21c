#pragma once

#include "sheet.h"

namespace cardmatch {

/// Walks through a text's rows without copying them.
class RowCursor {
public:
    explicit RowCursor(std::string_view text, std::string_view rowSeparator = "\n")
        : rest_(text), separator_(rowSeparator) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] int number() const { return number_; } ///< Of the row taken last, from 1.
    [[nodiscard]] std::string_view rest() const { return rest_; }
    std::string_view take();

    /// The next rows that are not blank: enough to judge a list by.
    [[nodiscard]] Texts sample() const;

private:
    std::string_view rest_;
    std::string_view separator_;
    int number_ = 0;
};

/// Splits at every separator, without regard to quotes.
[[nodiscard]] Texts splitPlainly(std::string_view row, std::string_view separator);

/// The rows with every quoted cell, which may span lines and hide separators, reduced to a letter.
[[nodiscard]] Texts withoutQuotedCells(const Texts& rows);

enum class Quoting { Csv, None, Unknown };

/// Reads rows whose cells are set apart by one separator: CSV, TSV and Quizlet's exports.
void readTableText(RowCursor cursor, const std::string& separator, Quoting quoting, Sheet& sheet);

/// The share of rows in which the separator is used as programs do, with no space after it.
[[nodiscard]] double tightShare(const Texts& rows, const std::string& separator);

} // namespace cardmatch
