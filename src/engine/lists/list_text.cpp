#include "formats.h"
#include "separators.h"

namespace cardmatch {
namespace {

std::string withPlainLineEnds(std::string text) {
    for (const char* end : {"\r\r\n", "\r\n", "\r", "\f", "\u0085", "\u2028", "\u2029"}) {
        text = replaced(text, end, "\n");
    }
    // DOS ended files with the first, and joining files leaves the last in the middle.
    std::erase_if(text, [](char byte) { return byte == '\x1A' || byte == 0; });
    return replaced(text, "\uFEFF", "");
}

/// What the lines above the list say about it.
struct Preamble {
    bool isAnkis = false;
    bool isHtml = false;
    bool startsWithGuid = false;
    std::optional<std::string> separator;
    std::string columnNames; ///< Still joined by the separator.
    std::set<int> bookkeeping;

    /// A guid may start with #, and not every version of Anki quotes it.
    [[nodiscard]] bool takesHashForComment() const { return isAnkis && !startsWithGuid; }

    /// Takes note of a line such as `sep=;` or `#html:true`. False if it is not one.
    bool declare(const std::string& line) {
        if (const auto excels = firstMatch(line, R"re((?i)^"?sep=(.)"?[\s,;]*$)re")) {
            separator = excels->groups[1];
            return true;
        }
        // A spreadsheet that saves the file again pads these lines with separators.
        const auto ankis =
            firstMatch(line, "(?i)^#(separator|html|columns|tags|deck|notetype|if matches|"
                             "(?:guid|notetype|deck|tags) column):([^a-z0-9]*([a-z0-9]*).*)$");
        if (!ankis) {
            return false;
        }
        const std::string key = asciiLower(ankis->groups[1]);
        const std::string& value = ankis->groups[2];
        const std::string& word = ankis->groups[3];
        if (key == "separator" && !value.empty()) {
            separator =
                word.empty()
                    ? std::string(leftOf(trimmed(value).empty() ? value : trimmed(value), 1))
                    : separatorNamed(word);
        } else if (key == "html") {
            isHtml = asciiLower(word) == "true";
        } else if (key == "columns") {
            columnNames = value;
        } else if (key.ends_with(" column")) {
            bookkeeping.insert(wholeNumberOf(word).value_or(0) - 1);
            startsWithGuid = startsWithGuid || (key == "guid column" && word == "1");
        }
        return isAnkis = true;
    }
};

Preamble takePreamble(RowCursor& cursor, Sheet& sheet) {
    Preamble preamble;
    for (RowCursor ahead = cursor; !ahead.atEnd() && !sheet.job().refusal; cursor = ahead) {
        const std::string line(ahead.take());
        if (trimmed(line).empty() || preamble.declare(line)) {
            sheet.add(ahead.number(), {line}, Skip::declaration);
        } else if (matches(line, R"(^(?:#+|//) \p{L}|^```[A-Za-z0-9]*$)") ||
                   (preamble.takesHashForComment() && line.starts_with('#'))) {
            sheet.add(ahead.number(), {line}, Skip::commentLine);
        } else {
            break;
        }
    }
    // A spreadsheet that saves the file again keeps the declaration, but uses its own separator.
    if (preamble.separator && !contains(cursor.rest(), *preamble.separator)) {
        preamble.separator.reset();
    }
    return preamble;
}

void readAlternateLines(RowCursor cursor, Sheet& sheet) {
    while (!cursor.atEnd()) {
        if (const std::string first(trimmed(cursor.take())); !first.empty()) {
            const int number = cursor.number();
            sheet.add(number, {first, std::string(cursor.take())});
        }
    }
}

/// Reads the rows, and returns the separator that would read them the same way again.
std::string readRows(RowCursor cursor, const std::string& separator, bool guessed, Quoting quoting,
                     Sheet& sheet) {
    if (separator == "\n" && sheet.unit == Where::Unit::Line) {
        readAlternateLines(cursor, sheet);
    } else if (separator == leadingLabels) {
        readLabelledText(cursor, sheet);
    } else if (quoting != Quoting::Csv && isTypedMark(separator)) {
        const bool mixed =
            separator == anyTypedMark || (guessed && separator != "-" && separator != runOfSpaces &&
                                          separator != closingBrackets);
        return readTypedText(cursor, separator, mixed, sheet) ? anyTypedMark : separator;
    } else if (quoting != Quoting::Csv && hasListMarkers(cursor.sample()) &&
               tightShare(cursor.sample(), separator) < 0.5) {
        // "1. dog, perro" was typed, but in "1. Mai,May Day" a program wrote the number as data.
        readTypedText(cursor, separator, false, sheet);
    } else {
        readTableText(cursor, separator, quoting, sheet);
    }
    return separator;
}

/// Before version 2.1.54, Anki wrote no header, and its fields were HTML.
Sheet asAnkiShowsIt(const Sheet& raw, const Preamble& anki, std::string_view text) {
    Sheet sheet(raw.job(), raw.unit);
    sheet.notes = raw.notes;
    sheet.mayHaveHeader = !anki.isAnkis;
    sheet.lostColumns = raw.lostColumns;
    sheet.bookkeeping = anki.bookkeeping;
    sheet.declaredNames = splitPlainly(anki.columnNames, *raw.notes.used.separator);
    // Anki takes any line that starts with # for a comment, and quotes a field that does.
    RowCursor lines(anki.takesHashForComment() && raw.unit == Where::Unit::Line ? text : "");
    for (const SheetRow& row : raw.rows()) {
        std::string_view line;
        while (lines.number() < row.number) {
            line = lines.take();
        }
        if (row.flaw || line.starts_with('#')) {
            sheet.add(row.number, row.cells, row.flaw.value_or(Skip::commentLine));
        } else {
            addAnkiNote(row, anki.isHtml || !anki.isAnkis, sheet);
        }
    }
    return sheet;
}

} // namespace

Sheet readListText(std::string text, ListJob& job) {
    text = withPlainLineEnds(std::move(text));
    Sheet sheet(job, Where::Unit::Line);
    RowCursor cursor(text);
    const Preamble preamble = takePreamble(cursor, sheet);
    const auto& given = job.options.separator ? job.options.separator : preamble.separator;

    std::string rowSeparator = job.options.rowSeparator.value_or("\n");
    if (!job.options.rowSeparator && !preamble.isAnkis && !preamble.separator) {
        rowSeparator = guessRowSeparator(cursor.rest(), given);
    }
    Quoting quoting = preamble.separator ? Quoting::Csv : Quoting::Unknown;
    if (rowSeparator != "\n") {
        cursor = RowCursor(cursor.rest(), rowSeparator);
        sheet.unit = Where::Unit::Row;
        quoting = Quoting::None;
    }
    const std::string separator = given ? *given : guessSeparator(cursor, sheet.notes);
    sheet.notes.used.separator = readRows(cursor, separator, !given, quoting, sheet);
    sheet.notes.used.rowSeparator = rowSeparator;

    if (preamble.isAnkis || hasAnkiSound(text) || hasCloze(text)) {
        return asAnkiShowsIt(sheet, preamble, text);
    }
    // "# of legs,eight" could be a comment or a pair.
    for (const SheetRow& comment : sheet.rows()) {
        if (comment.flaw == Skip::commentLine &&
            !valueAt(splitPlainly(comment.cells[0], separator), 1).empty() &&
            tightShare(comment.cells, separator) > 0) {
            sheet.notes.doubt(Doubt::commentLine, {excerpt(comment.cells)},
                              sheet.where(comment.number));
        }
    }
    return sheet;
}

} // namespace cardmatch
