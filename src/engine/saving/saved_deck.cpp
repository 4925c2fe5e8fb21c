#include "saved_deck.h"

#include "json_fields.h"

#include <algorithm>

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

} // namespace

std::string deckText(const Deck& deck) {
    Json json = deckToJson(deck, deck.pairs);
    json["version"] = versionFor(deck.pairs, deck.voices);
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
    std::string lower(tag);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return isPlainName(lower, 35);
}

} // namespace cardmatch
