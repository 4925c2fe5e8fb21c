#pragma once

#include <QByteArray>
#include <QString>

namespace cardmatch {

/// Throws FileError if the bytes are damaged, or unpack to more than mostUnpackedBytes.
[[nodiscard]] QByteArray unpackZstd(const QByteArray& packed, const QString& source);

} // namespace cardmatch
