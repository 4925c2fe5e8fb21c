#pragma once

#include <string>
#include <string_view>

namespace cardmatch {

inline constexpr auto manifestName = "imsmanifest.xml";
inline constexpr auto packagedPageName = "index.html";

/// Describes a SCORM 1.2 package of one page. Its identifiers are the same in every package, so
/// that a platform keeps the pupils' progress when a corrected one replaces it.
[[nodiscard]] std::string scormManifest(std::string_view title);

} // namespace cardmatch
