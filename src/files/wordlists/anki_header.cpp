#include "anki_header.h"

#include "separators.h"

#include <QRegularExpression>

namespace cardmatch {

bool AnkiHeader::read(QStringView line) {
    static const QRegularExpression declaration(
        "^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) "
        "column):(.*)$",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = declaration.match(line.toString());
    if (!match.hasMatch()) {
        return false;
    }
    const QString key = match.captured(1).toLower();
    const QString value = match.captured(2);
    // A spreadsheet that saves the file again pads these lines with separators.
    const QString word =
        value.section(QRegularExpression(R"(\W)"), 0, 0, QString::SectionSkipEmpty);
    if (key == "separator" && !value.isEmpty()) {
        separator = word.isEmpty() ? value.trimmed().leftJustified(1, value[0], true)
                                   : separatorNamed(word);
    } else if (key == "html") {
        html = word.toLower() == "true";
    } else if (key == "columns") {
        columnNames = value;
    } else if (key.endsWith(" column")) {
        bookkeeping.insert(std::max(word.toInt(), 0) - 1);
        startsWithGuid = startsWithGuid || (key == "guid column" && word == "1");
    }
    present = true;
    return true;
}

} // namespace cardmatch
