#include "text.h"

namespace cardmatch {
namespace {

std::string untranslated(const char* /*context*/, const char* source, const char* /*comment*/,
                         int count) {
    std::string text = source;
    if (const std::size_t ending = text.find("(s)"); ending != std::string::npos) {
        text.replace(ending, 3, count == 1 ? 0 : 1, 's');
    }
    const std::size_t mark = text.find("%n");
    return mark == std::string::npos ? text : text.replace(mark, 2, std::to_string(count));
}

std::string englishTenths(int tenths) {
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

} // namespace

Translator& translator() {
    static Translator inForce{untranslated, englishTenths};
    return inForce;
}

std::string filled(std::string_view pattern, const Texts& values) {
    std::string text;
    while (!pattern.empty()) {
        const int index = pattern.size() > 1 && pattern[0] == '%' ? pattern[1] - '1' : -1;
        const bool isMark = index >= 0 && index < std::ssize(values);
        const std::string_view part = pattern.substr(0, isMark ? 2 : pattern.find('%', 1));
        text += isMark ? values[index] : part;
        pattern.remove_prefix(part.size());
    }
    return text;
}

Texts split(std::string_view text, std::string_view separator) {
    Texts parts;
    for (auto at = text.find(separator); at < text.size(); at = text.find(separator)) {
        parts.emplace_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.emplace_back(text);
    return parts;
}

std::string joined(const Texts& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        text += text.empty() || part.empty() ? "" : between;
        text += part;
    }
    return text;
}

} // namespace cardmatch
