#include "file_kind.h"

#include "sheet.h"
#include "zip_file.h"

#include <QFileInfo>

namespace cardmatch {
namespace {

QString documentRefusal() {
    return ListMessages::tr("%1 is a formatted document, not a word list. Open it, copy the list "
                            "and paste it, or save it as plain text.");
}

QString spreadsheetRefusal() {
    return ListMessages::tr("%1 is a kind of spreadsheet that cannot be read. Open it and save it "
                            "as .xlsx or CSV, without a password.");
}

QString archiveRefusal(ZipReader& archive) {
    if (archive.contains("collection.anki2") || archive.contains("collection.anki21")) {
        return ListMessages::tr("%1 is an Anki package. In Anki, export the deck as “Notes in "
                                "Plain Text” instead.");
    }
    if (archive.contains("mimetype")) {
        return archive.read("mimetype", 1000).contains("spreadsheet") ? spreadsheetRefusal()
                                                                      : documentRefusal();
    }
    if (archive.contains("xl/workbook.bin") || archive.contains("Index/Document.iwa")) {
        return spreadsheetRefusal();
    }
    if (archive.contains("[Content_Types].xml")) {
        return documentRefusal();
    }
    return ListMessages::tr("%1 is an archive, not a word list. Unpack it first.");
}

bool isMarkedUpDocument(const QByteArray& start) {
    const QByteArray opening = start.left(100).replace("\xEF\xBB\xBF", "").trimmed().toLower();
    return opening.startsWith("%pdf-") || opening.startsWith("{\\rtf") ||
           opening.startsWith("<?xml ") || opening.startsWith("<!doctype html");
}

} // namespace

ListFileKind kindOfListFile(const QString& path, const QByteArray& start) {
    const QString name = QFileInfo(path).fileName();
    if (start.startsWith("PK\3\4")) {
        ZipReader archive(path);
        if (archive.contains("xl/workbook.xml")) {
            return ListFileKind::Workbook;
        }
        throw FileError(archiveRefusal(archive).arg(name));
    }
    // The container of old Office files, and of new ones that have a password.
    if (start.startsWith("\xD0\xCF\x11\xE0")) {
        const bool isDocument = name.contains(".doc", Qt::CaseInsensitive);
        throw FileError((isDocument ? documentRefusal() : spreadsheetRefusal()).arg(name));
    }
    if (isMarkedUpDocument(start)) {
        throw FileError(documentRefusal().arg(name));
    }
    return ListFileKind::Text;
}

} // namespace cardmatch
