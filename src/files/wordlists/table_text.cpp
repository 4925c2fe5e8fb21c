#include "table_text.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>
#include <map>

namespace cardmatch {
namespace {

/// Parses one record with libcsv.
class RecordParser {
public:
    RecordParser(char delimiter, unsigned char options) {
        csv_init(&parser_, options);
        csv_set_delim(&parser_, delimiter);
        csv_set_blk_size(&parser_, 4096);
    }
    ~RecordParser() { csv_free(&parser_); }
    Q_DISABLE_COPY_MOVE(RecordParser)

    /// False if the line is malformed.
    bool feed(QStringView line) {
        const QByteArray bytes = line.toUtf8() + '\n';
        const auto size = static_cast<std::size_t>(bytes.size());
        return csv_parse(&parser_, bytes.constData(), size, endCell, endRecord, this) == size;
    }

    [[nodiscard]] std::optional<QStringList> record() const {
        return complete_ ? std::optional(cells_) : std::nullopt;
    }

private:
    static void endCell(void* bytes, std::size_t size, void* self) {
        QStringList& cells = static_cast<RecordParser*>(self)->cells_;
        const QString cell =
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        if (cells.size() <= mostListColumns) {
            cells.append(cell);
        } else {
            cells.last() += cell;
        }
    }
    static void endRecord(int, void* self) { static_cast<RecordParser*>(self)->complete_ = true; }

    csv_parser parser_{};
    QStringList cells_;
    bool complete_ = false;
};

/// Quizlet leaves quotes as they were typed; spreadsheets and Anki add their own. Both use tabs.
bool tabbedTextIsQuoted(RowCursor cursor) {
    static const QRegularExpression needsQuotes("[\",;\t\n]");
    qsizetype rows = 0;
    qsizetype quotedRows = 0;
    bool needed = false;
    while (!cursor.atEnd()) {
        const QStringView line = cursor.take();
        rows += line.isEmpty() ? 0 : 1;
        if (line.contains(u'"')) {
            const auto cells = takeQuotedRecord(line, cursor, '\t');
            if (!cells) {
                return false;
            }
            ++quotedRows;
            needed = needed || cells->join(u' ').contains(needsQuotes);
        }
    }
    return needed || 2 * quotedRows > rows;
}

std::optional<QStringList> takeQuotedCells(QStringView line, RowCursor& cursor, char delimiter,
                                           bool quoted) {
    RowCursor ahead = cursor;
    auto cells = takeQuotedRecord(line, ahead, delimiter);
    if (!cells) {
        return quoted ? splitLeniently(line, delimiter) : std::nullopt;
    }
    // Copied cells are quoted only if they have several lines. Tabs among those mean other rows.
    const bool spansLines = ahead.number() > cursor.number();
    const bool swallowsRows = spansLines && delimiter == '\t' && cells->join(u' ').contains(u'\t');
    if (swallowsRows || (!quoted && !spansLines)) {
        return std::nullopt;
    }
    cursor = ahead;
    return cells;
}

/// Whether so many rows have the same number of separators that none can be punctuation.
bool isEvenTable(const QStringList& rows, const QString& separator) {
    constexpr qsizetype enoughRows = 5;
    return rows.size() >= enoughRows && rows[0].count(separator) > 2 &&
           std::ranges::all_of(rows, [&](const QString& row) {
               return row.count(separator) == rows[0].count(separator);
           });
}

/// Tells commas and semicolons that are punctuation, as in `to be,ser, estar`, from separators.
class Punctuation {
public:
    Punctuation(const QStringList& sample, const QString& separator)
        : separator_(separator), tight_(tightShare(sample, separator) > 0.5),
          tightSeparator_(QString(R"((?<=\s)%1|%1(?! +[^\s%1]))").arg(separator)) {
        std::map<qsizetype, int> widths;
        for (const QString& row : sample) {
            if (row.contains(separator) && !row.contains(u'"')) {
                ++widths[1 + (tight_ ? row.count(tightSeparator_) : row.count(separator))];
            }
        }
        int most = 0;
        for (const auto& [width, rows] : widths) {
            if (width >= 2 && rows > most) {
                most = rows;
                width_ = width;
            }
        }
    }

    /// The cells of a row that has too many, if punctuation explains it.
    [[nodiscard]] std::optional<QStringList> resplit(QStringView row) const {
        const qsizetype cells = row.count(separator_) + 1;
        if (cells <= width_ || cells > mostListColumns) {
            return std::nullopt;
        }
        const QString text = row.toString();
        if (QStringList tight = text.split(tightSeparator_); tight_ && tight.size() == width_) {
            return tight;
        }
        if (width_ == 2 && !text.contains(tightSeparator_)) {
            return QStringList{text.section(separator_, 0, 0), text.section(separator_, 1)};
        }
        return std::nullopt;
    }

private:
    QString separator_;
    bool tight_;
    QRegularExpression tightSeparator_;
    qsizetype width_ = 2;
};

} // namespace

QStringView RowCursor::take() {
    const qsizetype end = rest_.indexOf(separator_);
    const QStringView row = end < 0 ? rest_ : rest_.first(end);
    rest_ = end < 0 ? QStringView() : rest_.sliced(end + separator_.size());
    ++number_;
    return row;
}

QStringList sampleRows(RowCursor cursor) {
    constexpr qsizetype enoughRows = 200;
    constexpr qsizetype enoughOfARow = 2000;
    QStringList rows;
    while (!cursor.atEnd() && rows.size() < enoughRows) {
        if (const QStringView row = cursor.take(); !trimmedCell(row).isEmpty()) {
            rows.append(row.left(enoughOfARow).toString());
        }
    }
    return rows;
}

QStringList splitPlainly(QStringView row, QStringView separator) {
    QStringList cells;
    for (const QStringView cell : row.tokenize(separator)) {
        // One cell past the limit is enough to tell that some are lost.
        if (cells.size() <= mostListColumns) {
            cells.append(trimmedCell(cell).toString());
        } else if (cells.last().isEmpty()) {
            cells.last() = trimmedCell(cell).toString();
        }
    }
    return cells;
}

std::optional<QStringList> takeQuotedRecord(QStringView line, RowCursor& cursor, char delimiter) {
    constexpr int mostLinesInACell = 500;
    // Unless it is strict, libcsv lets a stray quote swallow the rows that follow.
    RecordParser parser(delimiter, CSV_STRICT);
    RowCursor ahead = cursor;
    while (parser.feed(line)) {
        if (auto cells = parser.record()) {
            cursor = ahead;
            return cells;
        }
        if (ahead.atEnd() || ahead.number() - cursor.number() > mostLinesInACell) {
            break;
        }
        line = ahead.take();
    }
    return std::nullopt;
}

std::optional<QStringList> splitLeniently(QStringView line, char delimiter) {
    static const QRegularExpression textAfterQuotation(
        R"((?:^|[,;|\t]) *"(?:[^"]++|"")*+" *+[^,;|\t])");
    if (line.contains(textAfterQuotation)) {
        return std::nullopt;
    }
    RecordParser parser(delimiter, 0);
    return parser.feed(line) ? parser.record() : std::nullopt;
}

void readTableText(RowCursor cursor, const QString& separator, Quoting quoting, Sheet& sheet) {
    const bool mayBeCsv =
        quoting != Quoting::None && separator.size() == 1 && separator[0] < u'\x7F';
    const bool quoted = quoting == Quoting::Csv || separator != "\t" || tabbedTextIsQuoted(cursor);
    std::optional<Punctuation> punctuation;
    if (quoting != Quoting::Csv && (separator == "," || separator == ";") &&
        !isEvenTable(sampleRows(cursor), separator)) {
        punctuation.emplace(sampleRows(cursor), separator);
    }
    bool doubted = false;
    while (!cursor.atEnd()) {
        const QStringView row = cursor.take();
        // A spreadsheet can end its list with a million rows of bare separators.
        if (row.count(separator) * separator.size() == row.size()) {
            continue;
        }
        const int number = cursor.number();
        std::optional<QStringList> cells;
        if (mayBeCsv && row.contains(u'"')) {
            cells = takeQuotedCells(row, cursor, separator[0].toLatin1(), quoted);
        }
        if (!cells && punctuation) {
            cells = punctuation->resplit(row);
            if (cells && !std::exchange(doubted, true)) {
                sheet.findings.doubts.append(
                    ListMessages::tr("In %1, a “%2” before a space was read as part of the text. "
                                     "If it starts another column, remove the space.")
                        .arg(sheet.where(number), separator));
            }
        }
        sheet.add(number, cells ? *cells : splitPlainly(row, separator));
    }
}

double tightShare(const QStringList& rows, const QString& separator) {
    const QRegularExpression tight(QRegularExpression::escape(separator) + R"(\S)");
    const qsizetype used = rows.filter(separator).size();
    return used == 0 ? 0
                     : static_cast<double>(rows.filter(tight).size()) / static_cast<double>(used);
}

} // namespace cardmatch
