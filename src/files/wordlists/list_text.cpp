#include "list_text.h"

#include "anki_header.h"
#include "anki_notes.h"
#include "labelled_text.h"
#include "separators.h"
#include "table_text.h"
#include "typed_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

void unifyLineEnds(QString& text) {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    for (const char16_t end : {u'\r', u'\f', u'\u0085', u'\u2028', u'\u2029'}) {
        text.replace(end, u'\n');
    }
    // DOS ended files with the first, and joining files leaves the second in the middle.
    text.remove(u'\x1A').remove(u'\uFEFF').remove(QChar::Null);
}

/// What the lines above the list say about it.
struct Preamble {
    AnkiHeader anki;
    std::optional<QString> separator;
    std::vector<SheetRow> comments;
};

Preamble takePreamble(RowCursor& cursor, Sheet& sheet) {
    static const QRegularExpression excelSeparator(R"re(^"?sep=(.)"?[\s,;]*$)re",
                                                   QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression comment(R"(^(?:#+|//) \p{L}|^```\w*$)");
    Preamble preamble;
    for (RowCursor ahead = cursor; !ahead.atEnd(); cursor = ahead) {
        const QString line = ahead.take().toString();
        if (trimmedCell(line).isEmpty()) {
            continue;
        }
        QString reason = ListMessages::tr("“%1” describes the file.");
        if (const auto match = excelSeparator.match(line); match.hasMatch()) {
            preamble.separator = match.captured(1);
        } else if (preamble.anki.read(line)) {
            preamble.separator = preamble.anki.separator;
        } else if (line.contains(comment) ||
                   (preamble.anki.takesHashForComment() && line.startsWith(u'#'))) {
            preamble.comments.push_back({ahead.number(), {line}});
            reason = ListMessages::tr("“%1” is a comment.");
        } else {
            break;
        }
        sheet.add(ahead.number(), {line}, reason.arg(excerpt(line)));
    }
    // A spreadsheet that saves the file again keeps the declaration, but uses its own separator.
    if (preamble.separator && !cursor.rest().contains(*preamble.separator)) {
        preamble.separator.reset();
    }
    return preamble;
}

void readAlternateLines(RowCursor cursor, Sheet& sheet) {
    while (!cursor.atEnd()) {
        if (const QStringView first = trimmedCell(cursor.take()); !first.isEmpty()) {
            const int number = cursor.number();
            sheet.add(number, {first.toString(), cursor.take().toString()});
        }
    }
}

/// Reads the rows, and returns the separator that would read them the same way again.
QString readRows(RowCursor cursor, const QString& separator, bool guessed, Quoting quoting,
                 Sheet& sheet) {
    if (separator == "\n" && sheet.unit == Sheet::Unit::Line) {
        readAlternateLines(cursor, sheet);
        return separator;
    }
    if (separator == leadingLabels) {
        readLabelledText(cursor, sheet);
        return separator;
    }
    if (quoting != Quoting::Csv && isTypedMark(separator)) {
        const bool mixed =
            separator == anyTypedMark || (guessed && separator != "-" && separator != runOfSpaces &&
                                          separator != closingBrackets);
        return readTypedText(cursor, separator, mixed, sheet) ? anyTypedMark.toString() : separator;
    }
    // "1. dog, perro" was typed, but in "1. Mai,May Day" a program wrote the number as data.
    const QStringList sample = sampleRows(cursor);
    if (quoting != Quoting::Csv && hasListMarkers(sample) && tightShare(sample, separator) < 0.5) {
        readTypedText(cursor, separator, false, sheet);
    } else {
        readTableText(cursor, separator, quoting, sheet);
    }
    return separator;
}

/// "# of legs,eight" could be a comment or a pair.
void doubtComments(const Preamble& preamble, const QString& separator, Sheet& sheet) {
    const auto pairLike = std::ranges::find_if(preamble.comments, [&](const SheetRow& comment) {
        const QStringList cells = splitPlainly(comment.cells[0], separator);
        return !cells.value(1).isEmpty() && tightShare(comment.cells, separator) > 0;
    });
    if (pairLike != preamble.comments.end()) {
        sheet.findings.doubts.append(
            ListMessages::tr("“%1” in %2 was taken for a comment. If it is a pair, move it below "
                             "another pair.")
                .arg(excerpt(pairLike->cells), sheet.where(pairLike->number)));
    }
}

/// Anki takes any line that starts with # for a comment, and quotes a field that does.
std::vector<SheetRow> withAnkisComments(std::vector<SheetRow> rows, QStringView text) {
    RowCursor cursor(text, u"\n");
    for (SheetRow& row : rows) {
        QStringView line;
        while (cursor.number() < row.number) {
            line = cursor.take();
        }
        if (row.problem.isEmpty() && line.startsWith(u'#')) {
            row.problem = ListMessages::tr("“%1” is a comment.").arg(excerpt(row.cells));
        }
    }
    return rows;
}

/// Before version 2.1.54, Anki wrote no header, and its fields were HTML.
Sheet asAnkiShowsIt(const Sheet& raw, const AnkiHeader& anki, QStringView text) {
    Sheet sheet(raw.source());
    sheet.unit = raw.unit;
    sheet.findings = raw.findings;
    sheet.mayHaveHeader = !anki.present;
    sheet.lostColumns = raw.lostColumns;
    sheet.bookkeeping = anki.bookkeeping;
    sheet.declaredNames = splitPlainly(anki.columnNames, *raw.findings.used.separator);
    const bool hasComments = anki.takesHashForComment() && raw.unit == Sheet::Unit::Line;
    addAnkiNotes(hasComments ? withAnkisComments(raw.rows(), text) : raw.rows(),
                 anki.html || !anki.present, sheet);
    return sheet;
}

} // namespace

Sheet readListText(QString text, const QString& source, const ListOptions& options) {
    unifyLineEnds(text);
    Sheet sheet(source);
    RowCursor cursor(text, u"\n");
    const Preamble preamble = takePreamble(cursor, sheet);
    const bool declared = preamble.anki.present || preamble.separator;
    const std::optional<QString> given = options.separator ? options.separator : preamble.separator;

    QString rowSeparator = options.rowSeparator.value_or("\n");
    if (!options.rowSeparator && !declared) {
        rowSeparator = guessRowSeparator(cursor.rest(), given);
    }
    Quoting quoting = preamble.separator ? Quoting::Csv : Quoting::Unknown;
    if (rowSeparator != "\n") {
        cursor = RowCursor(cursor.rest(), rowSeparator);
        sheet.unit = Sheet::Unit::Row;
        quoting = Quoting::None;
    }

    const SeparatorGuess guess = given ? SeparatorGuess{*given} : guessSeparator(cursor);
    if (!guess.doubt.isEmpty()) {
        sheet.findings.doubts.append(guess.doubt);
    }
    sheet.findings.used.separator = readRows(cursor, guess.separator, !given, quoting, sheet);
    sheet.findings.used.rowSeparator = rowSeparator;

    if (preamble.anki.present || hasAnkiSound(text) || hasCloze(text)) {
        return asAnkiShowsIt(sheet, preamble.anki, text);
    }
    doubtComments(preamble, guess.separator, sheet);
    return sheet;
}

} // namespace cardmatch
