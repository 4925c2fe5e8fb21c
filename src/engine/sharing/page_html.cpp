#include "page_html.h"

#include "sharing_words.h"

namespace cardmatch {

std::string escapedMarkup(std::string_view text) {
    static const std::map<char, std::string_view> entities{
        {'<', "&lt;"}, {'>', "&gt;"}, {'&', "&amp;"}, {'"', "&quot;"}};
    std::string escaped;
    for (const char& byte : text) {
        escaped += entities.contains(byte) ? entities.at(byte) : std::string_view(&byte, 1);
    }
    return escaped;
}

std::string withMarkersFilled(std::string_view pattern,
                              const std::map<std::string_view, std::string>& values) {
    std::string text;
    std::size_t copied = 0;
    for (auto at = pattern.find("{{"); at != std::string::npos; at = pattern.find("{{", at + 1)) {
        const std::size_t end = pattern.find("}}", at);
        const auto found = values.find(pattern.substr(at + 2, end - at - 2));
        if (end != std::string::npos && found != values.end()) {
            text.append(pattern.substr(copied, at - copied)).append(found->second);
            copied = end + 2;
        }
    }
    text += pattern.substr(copied);
    return text;
}

// Chromium reads plain text a third faster than that of a script. No translator may upload it.
std::string assetElement(std::string_view id, std::string_view base64, std::string_view type) {
    std::string element = R"(<div hidden translate="no" id=")" + escapedMarkup(id);
    element += type.empty() ? "" : "\" data-type=\"" + escapedMarkup(type);
    return element.append("\">").append(base64).append("</div>\n");
}

std::string fileElement(const std::string& name, std::string_view base64,
                        std::string_view pictureType) {
    static const std::map<std::string, std::string_view> soundTypes{
        {"wav", "audio/wav"}, {"mp3", "audio/mpeg"}, {"ogg", "audio/ogg"}, {"m4a", "audio/mp4"}};
    const auto sound = soundTypes.find(name.substr(name.rfind('.') + 1));
    const std::string_view type = sound == soundTypes.end() ? pictureType : sound->second;
    return assetElement("file-" + name, base64, type);
}

std::string pagePolicy(const std::vector<std::string>& scriptHashes, const std::string& styleHash,
                       bool isApp, bool isSite) {
    const std::string workers = joined({isApp ? "blob:" : "", isSite ? "'self'" : ""});
    return filled("default-src 'none'; script-src 'sha256-%1' 'wasm-unsafe-eval'; style-src %2; "
                  "img-src blob: data:%3; media-src blob: data:; base-uri 'none'; "
                  "form-action 'none'%4",
                  {joined(scriptHashes, "' 'sha256-"),
                   isApp ? "'unsafe-inline'" : "'sha256-" + styleHash + "'",
                   isSite ? " 'self'; manifest-src 'self'" : "",
                   workers.empty() ? "" : "; worker-src " + workers});
}

std::string pageHtml(std::string_view pattern, const PageParts& parts) {
    // A file loads too quickly for its notice to be read, and a site may not.
    const char* wait = R"(<link rel="expect" href="#end" blocking="render">)";
    return withMarkersFilled(pattern, {{"policy", parts.policy},
                                       {"language", escapedMarkup(parts.language)},
                                       {"title", escapedMarkup(parts.title)},
                                       {"noscript", escapedMarkup(SharingWords::inPreview())},
                                       {"head", parts.head.empty() ? wait : parts.head},
                                       {"script", parts.script},
                                       {"assets", parts.assets}});
}

} // namespace cardmatch
