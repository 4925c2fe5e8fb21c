#pragma once

#include <string>
#include <string_view>

namespace cardmatch {

/// What takes Unicode's tables, which the host has. All text is UTF-8.
struct UnicodeHost {
    /// Unicode's simple case folding, which keeps the number of characters: "ß" stays.
    std::string (*foldCase)(const std::string& text);
    std::string (*toNfc)(const std::string& text);
};

[[nodiscard]] inline bool startsCharacter(char byte) {
    return (byte & 0xc0) != 0x80;
}

/// In bytes, of the character that the text starts with. 0 unless Unicode calls it White_Space.
[[nodiscard]] std::size_t sizeOfSpaceAt(std::string_view text);

[[nodiscard]] std::string asciiLower(std::string text);

/// With one space for each run of white space, and none at either end.
[[nodiscard]] std::string withSingleSpaces(std::string_view text);

/// The rule behind every host's PlainText. Deal numbers depend on it, so it never changes.
[[nodiscard]] std::string comparableText(std::string_view text, const UnicodeHost& host);

} // namespace cardmatch
