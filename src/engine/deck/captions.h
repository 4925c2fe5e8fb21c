#pragma once

#include <string>
#include <string_view>

// What the name of a file says. It is UTF-8, and has no folder.

namespace cardmatch {

[[nodiscard]] bool isPictureFileName(std::string_view fileName);
[[nodiscard]] bool isSoundFileName(std::string_view fileName);

/// A name to speak or show: "golden_retriever.JPG" gives "golden retriever". Empty for a name that
/// a camera or a program made up, such as "IMG_0042.jpg". Composing accents is left to the caller.
[[nodiscard]] std::string captionOfFileName(std::string_view fileName);

/// "year_8.csv" gives "year 8".
[[nodiscard]] std::string titleOfFileName(std::string_view fileName);

/// A name with its suffix, as Windows allows it too.
[[nodiscard]] std::string portableFileName(std::string_view fileName);

} // namespace cardmatch
