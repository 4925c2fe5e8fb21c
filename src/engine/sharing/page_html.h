#pragma once

#include <map>
#include <string>
#include <string_view>

namespace cardmatch {

/// For HTML and XML, between tags or in double quotes.
[[nodiscard]] std::string escapedMarkup(std::string_view text);

/// Puts values in place of markers such as {{title}}, in one pass, so that a value that looks like
/// a marker stays as it is.
[[nodiscard]] std::string withMarkersFilled(std::string_view pattern,
                                            const std::map<std::string_view, std::string>& values);

/// The element that holds a zlib stream, such as "engine" or "content".
[[nodiscard]] std::string assetElement(std::string_view id, std::string_view base64);

/// The element that holds a photo or a sound. A sound's name tells its type.
[[nodiscard]] std::string fileElement(const std::string& name, std::string_view base64,
                                      std::string_view pictureType = {});

/// The content security policy, from SHA-256 hashes in Base64. It allows the page's own script and
/// style, and no request at all.
[[nodiscard]] std::string pagePolicy(const std::string& scriptHash, const std::string& styleHash);

} // namespace cardmatch
