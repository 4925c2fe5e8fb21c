#include "saved_choices.h"

#include "json_fields.h"
#include "saved_deck.h"

namespace cardmatch {
namespace {

constexpr int choicesVersion = 2;

std::optional<Choices> choicesFromJson(const Json& json) {
    const auto matchEarnsTurn = flagOf(member(json, "matchEarnsTurn"));
    Choices choices{.gameName = textOf(member(json, "game")).value_or(""),
                    .deckId = textOf(member(json, "deck")).value_or(""),
                    .players = playersFromJson(member(json, "players")),
                    .matchEarnsTurn = matchEarnsTurn.value_or(true)};
    const bool namesCards = choices.gameName == CardSource::deckGameName
                                ? isDeckId(choices.deckId)
                                : findRules(choices.gameName) != nullptr && choices.deckId.empty();
    if (!namesCards || !matchEarnsTurn || choices.players.empty() ||
        std::ssize(choices.players) > Seating::mostSeats || !member(json, "sizes").is_object()) {
        return std::nullopt;
    }
    for (const auto& size : member(json, "sizes").items()) {
        const auto pairs = numberOf(size.value(), fewestPairs, INT32_MAX);
        if (!pairs) {
            return std::nullopt;
        }
        choices.sizes[size.key()] = static_cast<int>(*pairs);
    }
    return choices;
}

} // namespace

std::string choicesText(const Choices& choices) {
    return jsonText({{"version", choicesVersion},
                     {"game", choices.gameName},
                     {"deck", choices.deckId},
                     {"players", playersToJson(choices.players)},
                     {"matchEarnsTurn", choices.matchEarnsTurn},
                     {"sizes", choices.sizes}});
}

Parsed<Choices> parseChoices(std::string_view text) {
    return parseVersioned<Choices>(text, choicesVersion, choicesFromJson);
}

} // namespace cardmatch
