#include "separators.h"

namespace cardmatch {
namespace {

/// One cell past the limit is enough to tell that some are lost.
void addCell(Texts& cells, std::string_view cell) {
    if (std::string& last = cellAt(std::ssize(cells), cells); last.empty()) {
        last = cell;
    }
}

/// Takes what stands in quotes, from after the opening one. Nothing if they never close.
std::optional<std::string> takeQuoted(std::string_view& line, RowCursor& cursor) {
    constexpr int mostLines = 500;
    std::string text;
    for (int lines = 0; lines <= mostLines;) {
        const std::size_t quote = line.find('"');
        text += line.substr(0, quote);
        if (quote == std::string_view::npos) {
            lines += cursor.atEnd() ? mostLines + 1 : 1;
            line = cursor.take();
            text += '\n';
        } else if (line.remove_prefix(quote + 1); line.starts_with('"')) {
            line.remove_prefix(1);
            text += '"';
        } else {
            return text;
        }
    }
    return std::nullopt;
}

/// Reads the CSV record that starts with `line`, and takes from `cursor` any further lines that it
/// spans. Nothing if its quotes are not those of CSV, but for stray ones as in 5" disk.
std::optional<Texts> takeRecord(std::string_view line, RowCursor& cursor, char delimiter,
                                bool allowsStrayQuotes = false) {
    Texts cells;
    for (;; line.remove_prefix(1)) {
        const std::size_t start = line.find_first_not_of(replaced(" \t", {&delimiter, 1}, ""));
        std::optional<std::string> quoted;
        if (start < line.size() && line[start] == '"') {
            line.remove_prefix(start + 1);
            if (quoted = takeQuoted(line, cursor); !quoted) {
                return std::nullopt;
            }
        }
        const std::string_view plain = line.substr(0, line.find(delimiter));
        if (quoted ? !trimmed(plain).empty() : contains(plain, "\"") && !allowsStrayQuotes) {
            return std::nullopt;
        }
        addCell(cells, quoted ? *quoted : plain);
        if (line.remove_prefix(plain.size()); line.empty()) {
            return cells;
        }
    }
}

/// Quizlet leaves quotes as they were typed; spreadsheets and Anki add their own. Both use tabs.
bool tabbedTextIsQuoted(RowCursor cursor) {
    int rows = 0;
    int quotedRows = 0;
    bool needed = false;
    while (!cursor.atEnd()) {
        const std::string_view line = cursor.take();
        rows += line.empty() ? 0 : 1;
        if (contains(line, "\"")) {
            const auto cells = takeRecord(line, cursor, '\t');
            if (!cells) {
                return false;
            }
            ++quotedRows;
            needed = needed || joined(*cells).find_first_of("\",;\t\n") != std::string::npos;
        }
    }
    return needed || 2 * quotedRows > rows;
}

std::optional<Texts> takeQuotedCells(std::string_view line, RowCursor& cursor, char delimiter,
                                     bool quoted) {
    RowCursor ahead = cursor;
    auto cells = takeRecord(line, ahead, delimiter);
    if (RowCursor noMore(""); !cells) {
        return quoted ? takeRecord(line, noMore, delimiter, true) : std::nullopt;
    }
    // Copied cells are quoted only if they have several lines. Tabs among those mean other rows.
    const bool spansLines = ahead.number() > cursor.number();
    const bool swallowsRows = spansLines && delimiter == '\t' && contains(joined(*cells), "\t");
    if (swallowsRows || (!quoted && !spansLines)) {
        return std::nullopt;
    }
    cursor = ahead;
    return cells;
}

/// Whether so many rows have the same number of separators that none can be punctuation.
bool isEvenTable(const Texts& rows, const std::string& separator) {
    constexpr std::size_t enoughRows = 5;
    const int count = countOf(rows[0], separator);
    return rows.size() >= enoughRows && count > 2 &&
           std::ranges::all_of(
               rows, [&](const std::string& row) { return countOf(row, separator) == count; });
}

/// Tells commas and semicolons that are punctuation, as in `to be,ser, estar`, from separators.
class Punctuation {
public:
    Punctuation(const Texts& sample, const std::string& separator)
        : separator_(separator), tight_(tightShare(sample, separator) > 0.5),
          tightSeparator_(filled(R"((?<=\s)%1|%1(?! +[^\s%1]))", {separator})) {
        std::map<std::size_t, int> rowsByWidth{{2, 0}};
        for (const std::string& row : sample) {
            const std::size_t count = allMatches(row, tight_ ? tightSeparator_ : separator).size();
            rowsByWidth[count + 1] += count > 0 && !contains(row, "\"") ? 1 : 0;
        }
        rowsByWidth.erase(1);
        width_ =
            std::ranges::max_element(rowsByWidth, {}, [](auto each) { return each.second; })->first;
    }

    /// The cells of a row that has too many, if punctuation explains it.
    [[nodiscard]] std::optional<Texts> resplit(std::string_view row) const {
        const std::size_t cells = countOf(row, separator_) + 1;
        if (cells <= width_ || cells > mostListColumns) {
            return std::nullopt;
        }
        Texts tight = splitAtMatches(row, tightSeparator_);
        if (tight_ && tight.size() == width_) {
            return tight;
        }
        if (const std::size_t first = row.find(separator_); width_ == 2 && tight.size() == 1) {
            return Texts{std::string(row.substr(0, first)), std::string(row.substr(first + 1))};
        }
        return std::nullopt;
    }

private:
    std::string separator_;
    bool tight_;
    std::string tightSeparator_;
    std::size_t width_ = 2;
};

} // namespace

std::string_view RowCursor::take() {
    const std::string_view row = rest_.substr(0, rest_.find(separator_));
    rest_.remove_prefix(std::min(row.size() + separator_.size(), rest_.size()));
    ++number_;
    return row;
}

Texts RowCursor::sample() const {
    constexpr std::size_t enoughRows = 200;
    constexpr std::size_t enoughOfARow = 2000;
    Texts rows;
    for (RowCursor ahead = *this; !ahead.atEnd() && rows.size() < enoughRows;) {
        if (const std::string_view row = ahead.take(); !trimmed(row).empty()) {
            rows.emplace_back(leftOf(row, enoughOfARow));
        }
    }
    return rows;
}

Texts splitPlainly(std::string_view row, std::string_view separator) {
    Texts cells;
    for (RowCursor parts(row, separator); !parts.atEnd();) {
        addCell(cells, trimmed(parts.take()));
    }
    if (row.empty() || row.ends_with(separator)) {
        addCell(cells, {});
    }
    return cells;
}

Texts withoutQuotedCells(const Texts& rows) {
    constexpr auto quotedCell =
        R"((?<=^|[,;|\t\n]) *"(?:[^"]|"")[^"]*(?:""[^"]*)*" *(?=$|[,;|\t\n]))";
    return split(replaceMatches(joined(rows, "\n"), quotedCell, "q"), "\n");
}

void readTableText(RowCursor cursor, const std::string& separator, Quoting quoting, Sheet& sheet) {
    const bool mayBeCsv = quoting != Quoting::None && separator.size() == 1;
    const bool quoted = quoting == Quoting::Csv || separator != "\t" || tabbedTextIsQuoted(cursor);
    std::optional<Punctuation> punctuation;
    if (quoting != Quoting::Csv && isOneOf(separator, ", ;") &&
        !isEvenTable(withoutQuotedCells(cursor.sample()), separator)) {
        punctuation.emplace(cursor.sample(), separator);
    }
    while (!cursor.atEnd() && !sheet.job().refusal) {
        const std::string_view row = cursor.take();
        // A spreadsheet can end its list with a million rows of bare separators.
        if (countOf(row, separator) * separator.size() == row.size()) {
            continue;
        }
        const int number = cursor.number();
        std::optional<Texts> cells;
        if (mayBeCsv && contains(row, "\"")) {
            cells = takeQuotedCells(row, cursor, separator[0], quoted);
        }
        if (!cells && punctuation) {
            if (cells = punctuation->resplit(row); cells) {
                sheet.notes.doubt(Doubt::punctuation, {separator}, sheet.where(number));
            }
        }
        sheet.add(number, cells ? *cells : splitPlainly(row, separator));
    }
}

double tightShare(const Texts& rows, const std::string& separator) {
    const std::string pattern = literally(separator);
    return countMatching(rows, pattern + R"(\S)") /
           std::max(1.0, 1.0 * countMatching(rows, pattern));
}

} // namespace cardmatch
