#pragma once

#include <QString>

namespace cardmatch {

inline constexpr QLatin1String manifestName("imsmanifest.xml");
inline constexpr QLatin1String packagedPageName("index.html");

/// Describes a SCORM 1.2 package of one page. Its identifiers are the same in every package, so
/// that a platform keeps the pupils' progress when a corrected one replaces it.
[[nodiscard]] QByteArray scormManifest(const QString& title);

} // namespace cardmatch
