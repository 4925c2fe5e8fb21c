#pragma once

#include <QStringList>

namespace cardmatch {

/// Why writing to `output` would destroy one of these files, or a file in one of these folders.
/// Empty if it would not. Links, and other spellings of a path, count as the file itself.
[[nodiscard]] QString whyOutputHarms(const QString& output, const QStringList& inputs);

} // namespace cardmatch
