#include "refusals.h"

#include "sheet.h"

#include <QLocale>

namespace cardmatch {

FileError tooLargeError(const QString& source) {
    return FileError(
        ListMessages::tr(
            "%1 is too large: a word list can have %2 MB. Split it into smaller lists.")
            .arg(source, QString::number(mostListBytes / 1'000'000)));
}

FileError tooManyRowsError(const QString& source) {
    return FileError(ListMessages::tr("%1 has more than %2 rows. Split it into smaller lists.")
                         .arg(source, QLocale().toString(mostListRows)));
}

FileError tooComplexError(const QString& source) {
    return FileError(
        ListMessages::tr("%1 is too large or too complex. Copy the list into a file of its own.")
            .arg(source));
}

FileError damagedError(const QString& source) {
    return FileError(
        ListMessages::tr("%1 is damaged. Open it in the program that made it, and save it again.")
            .arg(source));
}

FileError unreadableDocumentError(const QString& source) {
    return FileError(ListMessages::tr("%1 is a kind of document that cannot be read. Open it, copy "
                                      "the list and paste it, or save it as .docx or .odt, without "
                                      "a password.")
                         .arg(source));
}

FileError unreadableSpreadsheetError(const QString& source) {
    return FileError(ListMessages::tr("%1 is a kind of spreadsheet that cannot be read. Open it "
                                      "and save it as .xlsx or CSV, without a password.")
                         .arg(source));
}

FileError missingPackageError(const QString& package) {
    return FileError(ListMessages::tr("To read this kind of list, install %1.").arg(package));
}

} // namespace cardmatch
