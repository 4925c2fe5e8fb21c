#include "table_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace cardmatch {
namespace {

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

void readTableText(RowCursor cursor, const QString& separator, Quoting quoting, Sheet& sheet) {
    const bool mayBeCsv =
        quoting != Quoting::None && separator.size() == 1 && separator[0] < u'\x7F';
    const bool quoted = quoting == Quoting::Csv || separator != "\t" || tabbedTextIsQuoted(cursor);
    std::optional<Punctuation> punctuation;
    if (quoting != Quoting::Csv && (separator == "," || separator == ";")) {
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
    return used == 0 ? 0 : double(rows.filter(tight).size()) / double(used);
}

} // namespace cardmatch
