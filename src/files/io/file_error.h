#pragma once

#include <QCoreApplication>
#include <QFileInfo>
#include <QString>

#include <stdexcept>

namespace cardmatch {

/// A file cannot be used at all. The message is for the user: it names the file, the cause and, if
/// there is one, the remedy.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A pipe, a socket or a device. Opening one may wait for ever, and replacing one breaks whatever
/// uses it, so ask before doing either to a path that may be one.
[[nodiscard]] inline bool isSpecialFile(const QString& path) {
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

/// Opens a file for reading, unless it is missing, a folder or such a special file.
[[nodiscard]] inline bool openPlainFile(QFile& file) {
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
}

/// To stand where the system's reason for a failure would.
[[nodiscard]] inline QString specialFileReason() {
    return QCoreApplication::translate("SpecialFile", "it is a pipe or a device, not a plain file");
}

} // namespace cardmatch
