#pragma once

#include <QString>

namespace cardmatch {

/// Separators that stand for a pattern, and not for their own letters.
inline constexpr QStringView anyTypedMark = u"typed";
inline constexpr QStringView runOfSpaces = u"spaces";

/// The reverse of separatorName().
[[nodiscard]] QString separatorNamed(const QString& name);

} // namespace cardmatch
