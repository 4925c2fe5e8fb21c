#include "saved_deck.h"

#include "json_fields.h"
#include "likeness.h"

#include <unordered_set>

namespace cardmatch {
namespace {

constexpr int deckVersion = 2;

bool isPlainName(std::string_view name, std::size_t longest) {
    return !name.empty() && name.size() <= longest && name.front() != '-' &&
           name.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
}

bool isFileName(std::string_view name, std::initializer_list<std::string_view> suffixes) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    return std::ranges::count(suffixes, name.substr(dot)) > 0 &&
           isPlainName(name.substr(0, dot), 100);
}

std::vector<std::string> namedFiles(std::span<const Pair> pairs, std::string Side::*file) {
    std::vector<std::string> names;
    std::unordered_set<std::string> met{""};
    for (Face face = 0; face < 2 * std::ssize(pairs); ++face) {
        if (const std::string& name = sideOf(pairs, face).*file; met.insert(name).second) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace

std::string deckText(const Deck& deck) {
    Json json = deckToJson(deck, deck.pairs);
    json["version"] = deckVersion;
    return jsonText(json);
}

Parsed<SavedDeck> parseDeck(std::string_view text, PlainText plain, std::size_t mostPairs) {
    return parseVersioned<SavedDeck>(
        text, deckVersion, [&](const Json& json) -> std::optional<SavedDeck> {
            auto deck = deckFromJson(json, plain, mostPairs);
            if (!deck || !isDeckId(deck->id)) {
                return std::nullopt;
            }
            return SavedDeck{std::move(*deck), member(json, "pairs").size()};
        });
}

std::string pairsText(std::span<const Pair> pairs) {
    return jsonText(pairsToJson(pairs));
}

std::string idOfHash(std::string_view sha256) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string id;
    for (const char byte : sha256.substr(0, 8)) {
        id += {digits[(byte >> 4) & 15], digits[byte & 15]};
    }
    return id;
}

std::vector<std::string> usedPictures(std::span<const Pair> pairs) {
    return namedFiles(pairs, &Side::picture);
}

std::vector<std::string> usedSounds(std::span<const Pair> pairs) {
    return namedFiles(pairs, &Side::sound);
}

bool isDeckId(std::string_view id) {
    return isPlainName(id, 64);
}

bool isPictureName(std::string_view name) {
    return isFileName(name, {".jpg", ".png", ".svg"});
}

bool isSoundName(std::string_view name) {
    return isFileName(name, {".wav", ".mp3", ".ogg", ".m4a"});
}

bool isLanguageTag(std::string_view tag) {
    return isPlainName(asciiLower(std::string(tag)), 35);
}

} // namespace cardmatch
