#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cardmatch {

/// For HTML and XML, between tags or in double quotes.
[[nodiscard]] std::string escapedMarkup(std::string_view text);

/// Puts values in place of markers such as {{title}}, in one pass, so that a value that looks like
/// a marker stays as it is.
[[nodiscard]] std::string withMarkersFilled(std::string_view pattern,
                                            const std::map<std::string_view, std::string>& values);

/// The element that holds a zlib stream, such as "engine", or else a file of that `type`.
[[nodiscard]] std::string assetElement(std::string_view id, std::string_view base64,
                                       std::string_view type = {});

/// The element that holds a photo or a sound. A sound's name tells its type.
[[nodiscard]] std::string fileElement(const std::string& name, std::string_view base64,
                                      std::string_view pictureType = {});

/// The content security policy, from SHA-256 hashes in Base64. It allows the page's own scripts and
/// style, and no request at all.
///
/// The app has workers. It allows any style, since Firefox would otherwise drop what hides the text
/// of a list, even while that is only parsed. A site may fetch its own files.
[[nodiscard]] std::string pagePolicy(const std::vector<std::string>& scriptHashes,
                                     const std::string& styleHash, bool isApp, bool isSite);

struct PageParts {
    std::string policy;
    std::string language;
    std::string title; ///< Plain text, unlike the rest.
    std::string head;
    std::string script;
    std::string assets;
};

/// `pattern` is src/web/page/page.html.
[[nodiscard]] std::string pageHtml(std::string_view pattern, const PageParts& parts);

} // namespace cardmatch
