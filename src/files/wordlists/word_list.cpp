#include "word_list.h"

#include "decoding.h"
#include "file_error.h"
#include "list_text.h"
#include "pairing.h"
#include "separators.h"
#include "sheet.h"
#include "workbook.h"
#include "zip_file.h"

#include <QFile>
#include <QFileInfo>
#include <QString>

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

/// Judges by the content, of which `start` is the first part. Throws FileError for a document that
/// holds no readable list, saying how to get one out of it.
bool isWorkbook(const QString& path, const QByteArray& start) {
    const QString name = QFileInfo(path).fileName();
    if (start.startsWith("PK\3\4")) {
        ZipReader archive(path);
        if (archive.contains("xl/workbook.xml")) {
            return true;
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
    return false;
}

/// With separators in place of their names.
ListOptions checkedOptions(ListOptions options) {
    if (options.columns && std::min(options.columns->first, options.columns->second) < 1) {
        throw ListOptionError(ListMessages::tr("Columns are counted from 1, as in 1,3."));
    }
    if (options.encoding && !isKnownEncoding(*options.encoding)) {
        throw ListOptionError(ListMessages::tr("There is no encoding “%1”. Usual ones are %2.")
                                  .arg(*options.encoding, usualEncodings().join(", ")));
    }
    for (std::optional<QString>* separator : {&options.separator, &options.rowSeparator}) {
        if (*separator && (*separator)->isEmpty()) {
            throw ListOptionError(ListMessages::tr(
                "A separator cannot be empty. Give its text, or a name such as tab or comma."));
        }
        if (*separator) {
            *separator = separatorNamed(**separator);
        }
    }
    if (options.separator && options.separator == options.rowSeparator &&
        options.separator != "\n") {
        throw ListOptionError(
            ListMessages::tr("The separator and the row separator must be different."));
    }
    return options;
}

QByteArray contentOfListFile(const QString& path, const QString& name) {
    const QFileInfo info(path);
    if (info.isDir()) {
        throw FileError(ListMessages::tr("%1 is a folder, not a word list.").arg(name));
    }
    const auto unreadable = [&](const QString& reason) {
        return FileError(ListMessages::tr("%1 cannot be read: %2.").arg(name, reason));
    };
    if (isSpecialFile(path)) {
        throw unreadable(specialFileReason());
    }
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // The start of a file that is too large still tells what it is.
        bytes = file.read(info.size() > mostListBytes ? 100 : mostListBytes + 1);
    }
    if (file.error() != QFile::NoError) {
        throw unreadable(file.errorString());
    }
    return bytes;
}

WordList listOfSheet(const Sheet& sheet, const QString& source, const ListOptions& options) {
    if (sheet.rows().empty() && sheet.findings.skipped.empty()) {
        throw FileError(
            ListMessages::tr("%1 is empty. A list has a pair in each row, such as “dog - perro”.")
                .arg(source));
    }
    return pairUp(sheet, options);
}

} // namespace

WordList readWordList(const QString& path, const ListOptions& options) {
    const ListOptions checked = checkedOptions(options);
    const QString fileName = QFileInfo(path).fileName();
    const QString name = fileName.isEmpty() ? path : fileName;
    QByteArray bytes = contentOfListFile(path, name);
    const bool workbook = isWorkbook(path, bytes);
    if (std::max<qint64>(bytes.size(), QFileInfo(path).size()) > mostListBytes) {
        throw tooLargeError(name);
    }
    if (workbook) {
        return listOfSheet(readWorkbook(path), name, checked);
    }
    std::optional<DecodedText> decoded = decodeText(std::exchange(bytes, {}), checked.encoding);
    if (!decoded) {
        throw FileError((checked.encoding
                             ? ListMessages::tr("%1 is not text in that encoding. Choose another.")
                             : ListMessages::tr("%1 is a binary file, not a word list. Save the "
                                                "list as CSV, plain text or .xlsx."))
                            .arg(name));
    }
    WordList list =
        listOfSheet(readListText(std::move(decoded->text), name, checked), name, checked);
    list.used.encoding = decoded->encoding;
    list.encodingSample = decoded->sample;
    if (!decoded->doubt.isEmpty()) {
        list.doubts.prepend(decoded->doubt);
    }
    return list;
}

WordList readPastedList(const QString& text, const ListOptions& options) {
    const ListOptions checked = checkedOptions(options);
    const QString name = ListMessages::tr("The pasted text");
    if (text.size() > mostListBytes) {
        throw tooLargeError(name);
    }
    return listOfSheet(readListText(text, name, checked), name, checked);
}

} // namespace cardmatch
