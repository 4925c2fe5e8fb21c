#include "records.h"

#include "sheet.h"

#include <QRegularExpression>

#include <csv.h>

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
        const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size));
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

} // namespace cardmatch
