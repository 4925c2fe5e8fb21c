#include "likeness.h"

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

bool isAsciiByte(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

} // namespace

std::size_t sizeOfSpaceAt(std::string_view text) {
    static constexpr auto wideSpaces = std::to_array<std::string_view>(
        {"\u0085", "\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005",
         "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f",
         "\u3000"});
    if (const char first = text.front(); isAsciiByte(first)) {
        return first == ' ' || (first >= '\t' && first <= '\r') ? 1 : 0;
    }
    for (const std::string_view space : wideSpaces) {
        if (text.starts_with(space)) {
            return space.size();
        }
    }
    return 0;
}

std::string asciiLower(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

std::string withSingleSpaces(std::string_view text) {
    std::string spaced;
    for (bool followsSpace = false; !text.empty();) {
        const std::size_t spaceSize = sizeOfSpaceAt(text);
        if (spaceSize == 0) {
            spaced.append(followsSpace && !spaced.empty() ? " " : "").push_back(text.front());
        }
        followsSpace = spaceSize > 0;
        text.remove_prefix(followsSpace ? spaceSize : 1);
    }
    return spaced;
}

std::string comparableText(std::string_view text, const UnicodeHost& host) {
    constexpr std::string_view byteOrderMark = "\ufeff";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    std::string spaced = withSingleSpaces(text);
    // Asking the host about every text would be most of the cost of reading a deck.
    return std::ranges::all_of(spaced, isAsciiByte) ? asciiLower(std::move(spaced))
                                                    : host.toNfc(host.foldCase(spaced));
}

} // namespace cardmatch
