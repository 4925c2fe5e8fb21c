#include "page_html.h"

namespace cardmatch {
namespace {

std::string holderOf(std::string_view id, std::string_view attributes, std::string_view base64) {
    std::string element = R"(<script type="application/octet-stream" id=")" + escapedMarkup(id);
    element.append("\"").append(attributes).append(">").append(base64).append("</script>\n");
    return element;
}

} // namespace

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

std::string assetElement(std::string_view id, std::string_view base64) {
    return holderOf(id, "", base64);
}

std::string fileElement(const std::string& name, std::string_view base64,
                        std::string_view pictureType) {
    static const std::map<std::string, std::string_view> soundTypes{
        {"wav", "audio/wav"}, {"mp3", "audio/mpeg"}, {"ogg", "audio/ogg"}, {"m4a", "audio/mp4"}};
    const auto sound = soundTypes.find(name.substr(name.rfind('.') + 1));
    const std::string type = escapedMarkup(sound == soundTypes.end() ? pictureType : sound->second);
    return holderOf("file-" + name, " data-type=\"" + type + '"', base64);
}

std::string pagePolicy(const std::string& scriptHash, const std::string& styleHash) {
    return "default-src 'none'; script-src 'sha256-" + scriptHash +
           "' 'wasm-unsafe-eval'; style-src 'sha256-" + styleHash +
           "'; img-src blob: data:; media-src blob: data:; base-uri 'none'; form-action 'none'";
}

} // namespace cardmatch
