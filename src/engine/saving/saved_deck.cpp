#include "saved_deck.h"

#include "json_fields.h"

namespace cardmatch {
namespace {

constexpr int deckVersion = 1;

bool isPlainName(std::string_view name, std::size_t longest) {
    return !name.empty() && name.size() <= longest && name.front() != '-' &&
           name.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz-") == std::string::npos;
}

} // namespace

std::string deckText(const Deck& deck) {
    return jsonText({{"version", deckVersion},
                     {"id", deck.id},
                     {"title", deck.title},
                     {"pairs", pairsToJson(deck.pairs)}});
}

Parsed<SavedDeck> parseDeck(std::string_view text, PlainText plain, std::size_t mostPairs) {
    return parseVersioned<SavedDeck>(
        text, deckVersion, [&](const Json& json) -> std::optional<SavedDeck> {
            const std::string id = textOf(member(json, "id")).value_or("");
            const auto title = textOf(member(json, "title"));
            auto pairs = pairsFromJson(member(json, "pairs"), plain, mostPairs);
            if (!isDeckId(id) || !title || !pairs) {
                return std::nullopt;
            }
            return SavedDeck{{id, *title, std::move(*pairs)}, member(json, "pairs").size()};
        });
}

std::string pairsText(std::span<const Pair> pairs) {
    return jsonText(pairsToJson(pairs));
}

bool isDeckId(std::string_view id) {
    return isPlainName(id, 64);
}

bool isPictureName(std::string_view name) {
    return (name.ends_with(".jpg") || name.ends_with(".png") || name.ends_with(".svg")) &&
           isPlainName(name.substr(0, name.rfind('.')), 100);
}

} // namespace cardmatch
