#include "json_fields.h"

#include "likeness.h"
#include "saved_deck.h"

#include <charconv>

namespace cardmatch {
namespace {

/// The parser has no limit of its own, and each bracket costs it some fifty bytes.
bool isShallow(std::string_view text) {
    constexpr int deepest = 32;
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t index = 0; index < text.size() && depth <= deepest; ++index) {
        const char next = text[index];
        index += next == '\\' ? 1 : 0;
        isQuoted = isQuoted != (next == '"');
        depth += !isQuoted && (next == '[' || next == '{') ? 1 : 0;
        depth -= !isQuoted && (next == ']' || next == '}') ? 1 : 0;
    }
    return depth <= deepest;
}

Json sideToJson(const Side& side) {
    if (side.kind == Side::Kind::Text && side.sound.empty()) {
        return side.text;
    }
    Json json{{side.showsText() ? "text" : "name", side.text}};
    if (side.hasPicture()) {
        json["picture"] = side.picture;
    }
    if (!side.sound.empty()) {
        json["sound"] = side.sound;
    }
    return json;
}

std::optional<Side> sideFromJson(const Json& json, PlainText plain) {
    if (const auto text = textOf(json)) {
        return SideParts{.text = *text}.side(plain);
    }
    const SideParts parts{memberText(json, "text"), memberText(json, "picture"),
                          memberText(json, "sound"), memberText(json, "name")};
    const bool namesFiles = (!json.contains("picture") || isPictureName(parts.picture)) &&
                            (!json.contains("sound") || isSoundName(parts.sound));
    return namesFiles ? parts.side(plain) : std::nullopt;
}

} // namespace

Json parseJson(std::string_view text) {
    return isShallow(text) ? Json::parse(text, nullptr, false) : Json();
}

std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& member(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::optional<std::string> textOf(const Json& json) {
    return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
}

std::string memberText(const Json& object, const char* key) {
    return textOf(member(object, key)).value_or("");
}

std::vector<std::string> memberTexts(const Json& object, const char* key) {
    std::vector<std::string> texts;
    for (const Json& text : member(object, key)) {
        texts.push_back(textOf(text).value_or(""));
    }
    return texts;
}

std::optional<bool> flagOf(const Json& json) {
    return json.is_boolean() ? std::optional(json.get<bool>()) : std::nullopt;
}

std::optional<std::int64_t> numberOf(const Json& json, std::int64_t lowest, std::int64_t highest) {
    const std::int64_t number = json.is_number_integer() ? json.get<std::int64_t>() : lowest - 1;
    return number >= lowest && number <= highest ? std::optional(number) : std::nullopt;
}

std::vector<std::int64_t> splitNumbers(const Json& json, std::int64_t highest) {
    const std::string text = textOf(json).value_or("");
    const char* const end = std::to_address(text.cend());
    std::vector<std::int64_t> numbers;
    for (const char* next = text.data(); next < end;) {
        std::int64_t number = 0;
        const auto [stop, error] = std::from_chars(next, end, number);
        if (error != std::errc() || number < 0 || number > highest ||
            (stop != end && *stop != ' ')) {
            return {};
        }
        numbers.push_back(number);
        next = std::next(stop);
    }
    return numbers;
}

Json pairsToJson(std::span<const Pair> pairs) {
    Json json = Json::array();
    for (const Pair& pair : pairs) {
        json.push_back(Json::array({sideToJson(pair.first), sideToJson(pair.second)}));
        if (!pair.id.empty()) {
            json.back().push_back(pair.id);
        }
    }
    return json;
}

std::optional<std::vector<Pair>> pairsFromJson(const Json& json, PlainText plain,
                                               std::size_t most) {
    if (!json.is_array()) {
        return std::nullopt;
    }
    std::vector<Pair> pairs;
    for (auto sides = json.begin(); sides != json.end() && pairs.size() < most; ++sides) {
        if (!sides->is_array() || sides->size() < 2 || sides->size() > 3) {
            return std::nullopt;
        }
        auto first = sideFromJson(sides->front(), plain);
        auto second = sideFromJson((*sides)[1], plain);
        const std::string id = sides->size() == 3 ? textOf(sides->back()).value_or("?") : "";
        if (!first || !second || (!id.empty() && !isDeckId(id))) {
            return std::nullopt;
        }
        pairs.push_back({std::move(*first), std::move(*second), id});
    }
    return pairs;
}

Json voicesToJson(const Voices& voices) {
    Json list = Json::array();
    for (const auto& [language, readsAloud] : voices) {
        list.push_back({{"language", language}, {"readAloud", readsAloud}});
    }
    return list;
}

Voices voicesFromJson(const Json& list) {
    Voices voices;
    for (std::size_t side = 0; side < 2 && list.is_array() && side < list.size(); ++side) {
        const std::string language = memberText(list[side], "language");
        voices.at(side) = {isLanguageTag(language) ? language : "",
                           flagOf(member(list[side], "readAloud")).value_or(false)};
    }
    return voices;
}

Json deckToJson(const Deck& deck, std::span<const Pair> pairs) {
    Json json{{"id", deck.id}, {"title", deck.title}, {"pairs", pairsToJson(pairs)}};
    if (deck.voices != Voices()) {
        json["voices"] = voicesToJson(deck.voices);
    }
    return json;
}

std::optional<Deck> deckFromJson(const Json& json, PlainText plain, std::size_t mostPairs) {
    const std::string id = memberText(json, "id");
    const auto title = textOf(member(json, "title"));
    auto pairs = pairsFromJson(member(json, "pairs"), plain, mostPairs);
    if (id.empty() || !title || !pairs) {
        return std::nullopt;
    }
    return Deck{id, *title, std::move(*pairs), voicesFromJson(member(json, "voices"))};
}

Json playersToJson(const std::vector<Player>& players) {
    Json list = Json::array();
    for (const Player& player : players) {
        const std::string_view kind = player.computer ? levelName(*player.computer) : "human";
        list.push_back({{"kind", kind}, {"name", player.name}});
        if (player.hasHelper) {
            list.back()["helper"] = true;
        }
        if (player.color) {
            list.back()["color"] = colorNames.at(static_cast<int>(*player.color));
        }
    }
    return list;
}

std::vector<Player> playersFromJson(const Json& list) {
    std::vector<Player> players;
    for (const Json& json : list.is_array() ? list : Json()) {
        const std::string kind = memberText(json, "kind");
        const auto name = textOf(member(json, "name"));
        const auto level = findLevel(kind);
        if ((!level && kind != "human") || !name ||
            std::ranges::count_if(*name, startsCharacter) > Player::longestName) {
            return {};
        }
        players.push_back({level, *name, member(json, "helper") == true});
        if (json.contains("color")) {
            players.back().color = named<Color>(member(json, "color"), colorNames);
        }
    }
    return players;
}

} // namespace cardmatch
