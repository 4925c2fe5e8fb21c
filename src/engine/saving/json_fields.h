#pragma once

#include "setup.h"
#include "stored_form.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace cardmatch {

// For the engine and the page's binding. Nothing here throws, whatever the text, because a web
// page cannot catch.

using Json = nlohmann::json;

/// Something that is no object if the text is not JSON, or is nested deeper than any format.
[[nodiscard]] Json parseJson(std::string_view text);

/// One line, with the keys in order.
[[nodiscard]] std::string jsonText(const Json& json);

/// Null if there is no such member, or no object.
[[nodiscard]] const Json& member(const Json& object, const char* key);

/// Nothing for a value of another type, or out of the range.
[[nodiscard]] std::optional<std::string> textOf(const Json& json);
[[nodiscard]] std::optional<bool> flagOf(const Json& json);
[[nodiscard]] std::optional<std::int64_t> numberOf(const Json& json, std::int64_t lowest,
                                                   std::int64_t highest);

/// The text of a member. Empty if there is no such text.
[[nodiscard]] std::string memberText(const Json& object, const char* key);
[[nodiscard]] std::vector<std::string> memberTexts(const Json& object, const char* key);

/// `names` are in the order of the enumeration. Any other value is the first.
template <typename Enumeration>
[[nodiscard]] Enumeration named(const Json& name, const auto& names) {
    const auto found = std::find(names.begin(), names.end(), textOf(name).value_or(""));
    return static_cast<Enumeration>(found == names.end() ? 0 : found - names.begin());
}

/// What `decode` makes of a text, if that has this version or an earlier one.
template <typename Value, typename Decode>
[[nodiscard]] Parsed<Value> parseVersioned(std::string_view text, int version, Decode decode) {
    const Json json = parseJson(text);
    const auto found = numberOf(member(json, "version"), 1, INT32_MAX);
    return {found && found <= version ? decode(json) : std::nullopt, found > version};
}

/// A list of numbers is stored as text, which loads several times faster than a JSON array.
template <typename Items, typename Number>
[[nodiscard]] std::string joinNumbers(const Items& items, Number numberIn) {
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "" : " ").append(std::to_string(std::invoke(numberIn, item)));
    }
    return text;
}

/// Empty unless the value is such a text, of numbers from 0 to `highest`.
[[nodiscard]] std::vector<std::int64_t> splitNumbers(const Json& json, std::int64_t highest);

[[nodiscard]] Json pairsToJson(std::span<const Pair> pairs);

/// The first `most` pairs. Nothing unless each is two valid sides.
[[nodiscard]] std::optional<std::vector<Pair>> pairsFromJson(const Json& json, PlainText plain,
                                                             std::size_t most = SIZE_MAX);

[[nodiscard]] Json voicesToJson(const Voices& voices);

/// What makes no sense is left out.
[[nodiscard]] Voices voicesFromJson(const Json& list);

/// A deck with these of its pairs.
[[nodiscard]] Json deckToJson(const Deck& deck, std::span<const Pair> pairs);
[[nodiscard]] std::optional<Deck> deckFromJson(const Json& json, PlainText plain,
                                               std::size_t mostPairs = SIZE_MAX);

[[nodiscard]] Json playersToJson(const std::vector<Player>& players);
/// Empty if any of them is not a player.
[[nodiscard]] std::vector<Player> playersFromJson(const Json& list);

} // namespace cardmatch
