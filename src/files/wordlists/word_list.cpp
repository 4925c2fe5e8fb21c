#include "word_list.h"

#include "decoding.h"
#include "file_error.h"
#include "list_formats.h"
#include "pairing.h"
#include "picture_format.h"
#include "prepare_sound.h"
#include "refusals.h"
#include "separators.h"
#include "sheet.h"

#include <QFile>
#include <QFileInfo>
#include <QString>

namespace cardmatch {
namespace {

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
    if (sheet.isEmpty()) {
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
    // An archive may be large with media that are never unpacked.
    if (bytes.startsWith("PK\3\4")) {
        bytes.clear();
        return listOfSheet(readListArchive(path, name, checked), name, checked);
    }
    if (std::max<qint64>(bytes.size(), QFileInfo(path).size()) > mostListBytes) {
        throw tooLargeError(name);
    }
    return listOfSheet(readListBytes(std::move(bytes), name, checked), name, checked);
}

WordList readPastedList(const QString& text, const ListOptions& options, const QString& html) {
    const ListOptions checked = checkedOptions(options);
    const QString name = ListMessages::tr("The pasted text");
    if (text.size() > mostListBytes) {
        throw tooLargeError(name);
    }
    return listOfSheet(readListClipboard(text, html, name, checked), name, checked);
}

SideFiles fileNamedBy(const QString& cell) {
    // A bare ".png" is a word, and so is a web address.
    if (cell.lastIndexOf(u'.') <= 0 || cell.contains(u'\n') || cell.contains(u"://")) {
        return {};
    }
    return {hasPictureSuffix(cell) ? cell : QString(), hasSoundSuffix(cell) ? cell : QString()};
}

} // namespace cardmatch
