#pragma once

#include <QCoreApplication>
#include <QFileInfo>

namespace cardmatch {

/// A pipe, a socket or a device. Opening one may wait for ever, and replacing one breaks whatever
/// uses it, so ask before doing either to a path that may be one.
[[nodiscard]] inline bool isSpecialFile(const QString& path) {
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

/// To stand where the system's reason for a failure would.
[[nodiscard]] inline QString specialFileReason() {
    return QCoreApplication::translate("SpecialFile", "it is a pipe or a device, not a plain file");
}

} // namespace cardmatch
