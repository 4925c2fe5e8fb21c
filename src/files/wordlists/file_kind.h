#pragma once

#include <QString>

namespace cardmatch {

enum class ListFileKind { Text, Workbook };

/// Judges by the content, of which `start` is the first part. Throws FileError for a document that
/// holds no readable list, saying how to get one out of it.
[[nodiscard]] ListFileKind kindOfListFile(const QString& path, const QByteArray& start);

} // namespace cardmatch
