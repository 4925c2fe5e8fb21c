#include "saved_game.h"

#include "json_fields.h"
#include "replay.h"
#include "saved_deck.h"

namespace cardmatch {
namespace {

constexpr int gameVersion = 2;

/// A game that names no players is one person's.
std::optional<Setup> withPlayersFromJson(Setup setup, const Json& json) {
    if (!json.contains("players")) {
        return setup;
    }
    setup.players = playersFromJson(member(json, "players"));
    const auto starter = numberOf(member(json, "starter"), 0, setup.seating().seats - 1);
    const auto matchEarnsTurn = flagOf(member(json, "matchEarnsTurn"));
    if (!starter || !matchEarnsTurn || setup.seating().seats > Seating::mostSeats) {
        return std::nullopt;
    }
    setup.starter = static_cast<Seat>(*starter);
    setup.matchEarnsTurn = *matchEarnsTurn;
    setup.isFaceUp = member(json, "faceUp") == true;
    setup.isTeam = member(json, "team") == true;
    return setup;
}

std::optional<Setup> boardFromJson(const Json& json, PlainText plain) {
    const std::string game = memberText(json, "game");
    const auto count = static_cast<int>(numberOf(member(json, "pairs"), 0, INT32_MAX).value_or(0));
    if (const Rules* rules = findRules(game); rules != nullptr && count <= rules->pairs()) {
        return Setup{*rules, count == rules->pairs() ? std::nullopt : std::optional(count)};
    }
    auto deck = deckFromJson(member(json, "deck"), plain);
    if (game != CardSource::deckGameName || !deck || count > mostDeckPairs) {
        return std::nullopt;
    }
    return Setup{SharedDeck(std::move(*deck)), count};
}

std::optional<Setup> setupFromJson(const Json& json, PlainText plain) {
    auto setup = boardFromJson(json, plain);
    const auto number = numberOf(member(json, "deal"), 1, highestDealNumber);
    if (!setup || !number || setup->pairCount() < fewestPairs) {
        return std::nullopt;
    }
    setup->dealNumber = static_cast<DealNumber>(*number);
    return withPlayersFromJson(std::move(*setup), json);
}

std::optional<Deal> dealFromJson(const Json& json, int places) {
    const auto faces = splitNumbers(member(json, "faces"), std::numeric_limits<Face>::max());
    const auto keys = splitNumbers(member(json, "keys"), places);
    const auto rows = numberOf(member(json, "rows"), 1, places);
    if (std::ssize(faces) != places || std::ssize(keys) != places || !rows) {
        return std::nullopt;
    }
    Deal deal{Grid(places, static_cast<int>(*rows)), {}};
    for (Place place = 0; place < places; ++place) {
        deal.cards.push_back({static_cast<Face>(faces[place]), static_cast<MatchKey>(keys[place])});
    }
    return deal;
}

std::vector<Flip> flipsFromJson(const Json& json, int places) {
    constexpr Time longestGame = std::chrono::years(100);
    const auto flipped = splitNumbers(member(json, "flips"), places - 1);
    const auto times = splitNumbers(member(json, "times"), longestGame.count());
    std::vector<Flip> flips;
    for (std::size_t index = 0; flipped.size() == times.size() && index < times.size(); ++index) {
        flips.push_back({static_cast<Place>(flipped[index]), Time(times[index])});
    }
    return flips;
}

std::optional<SavedGame> gameFromJson(const Json& json, PlainText plain, int fewestGuesses) {
    const auto setup = setupFromJson(json, plain);
    auto deal = setup ? dealFromJson(json, 2 * setup->pairCount()) : std::nullopt;
    const std::string id = memberText(json, "id");
    const auto when = parseIsoDate(memberText(json, "when"));
    const auto finished = flagOf(member(json, "finished"));
    const auto helped = flagOf(member(json, "helped"));
    const auto repeated = flagOf(member(json, "repeated"));
    if (!deal || id.empty() || !when || !finished || !helped || !repeated) {
        return std::nullopt;
    }
    const SharedDeck* deck = setup->source.deck();
    Record record{.setup = *setup,
                  .deal = std::move(*deal),
                  .pairs = deck ? deck->whole().pairs : std::vector<Pair>(),
                  .flips = flipsFromJson(json, 2 * setup->pairCount()),
                  .helped = *helped,
                  .repeated = *repeated,
                  .firstLook = flagOf(member(json, "firstLook")).value_or(false)};
    if (const auto rows = numberOf(member(json, "shownRows"), 1, record.deal.grid.places())) {
        record.shownRows = static_cast<int>(*rows);
    }
    // A deck's faces are used as indexes, so they are checked even in the history.
    if (record.guesses() < (*finished ? setup->pairCount() : fewestGuesses) ||
        (deck && !setup->source.couldDeal(record.deal, record.pairs, setup->pairCount()))) {
        return std::nullopt;
    }
    return SavedGame{id, *when, std::move(record), *finished};
}

/// That of a Setup or of Choices.
void addWayOfPlay(Json& json, const auto& way) {
    json["players"] = playersToJson(way.players);
    json["matchEarnsTurn"] = way.matchEarnsTurn;
    for (const auto& [key, isSo] : {std::pair("faceUp", way.isFaceUp), {"team", way.isTeam}}) {
        if (isSo) {
            json[key] = true;
        }
    }
}

constexpr int choicesVersion = 2;

std::optional<Choices> choicesFromJson(const Json& json) {
    const auto matchEarnsTurn = flagOf(member(json, "matchEarnsTurn"));
    Choices choices{.gameName = memberText(json, "game"),
                    .deckId = memberText(json, "deck"),
                    .players = playersFromJson(member(json, "players")),
                    .matchEarnsTurn = matchEarnsTurn.value_or(true),
                    .isFaceUp = member(json, "faceUp") == true,
                    .isTeam = member(json, "team") == true};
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

bool SavedGame::continues(const SavedGame& earlier) const {
    const auto& before = earlier.record.flips;
    return id == earlier.id && std::ranges::mismatch(before, record.flips).in1 == before.end();
}

bool SavedGame::isPlayable() const {
    return couldBePlayed(record) && Replay(record).game.table().isOver() == finished;
}

std::string gameText(const SavedGame& game) {
    const Record& record = game.record;
    const Setup& setup = record.setup;
    Json json{{"version", gameVersion},
              {"id", game.id},
              {"when", isoText(game.when)},
              {"finished", game.finished},
              {"game", setup.source.gameName()},
              {"pairs", setup.pairCount()},
              {"deal", setup.dealNumber},
              {"rows", record.deal.grid.rows()},
              {"faces", joinNumbers(record.deal.cards, &Card::face)},
              {"keys", joinNumbers(record.deal.cards, &Card::key)},
              {"flips", joinNumbers(record.flips, &Flip::place)},
              {"times", joinNumbers(record.flips, [](Flip flip) { return flip.at.count(); })},
              {"helped", record.helped},
              {"repeated", record.repeated}};
    if (const SharedDeck* deck = setup.source.deck()) {
        json["deck"] = deckToJson(deck->whole(), record.pairs);
    }
    if (record.firstLook) {
        json["firstLook"] = true;
    }
    if (record.shownRows) {
        json["shownRows"] = *record.shownRows;
    }
    if (setup != setup.withPlayersOf({})) {
        json["starter"] = setup.starter;
        addWayOfPlay(json, setup);
    }
    return jsonText(json);
}

Parsed<SavedGame> parseGame(std::string_view text, PlainText plain, int fewestGuesses) {
    return parseVersioned<SavedGame>(text, gameVersion, [&](const Json& json) {
        return gameFromJson(json, plain, fewestGuesses);
    });
}

void addLatest(std::vector<SavedGame>& games, SavedGame game) {
    std::erase_if(games, [&](const SavedGame& other) { return game.continues(other); });
    games.push_back(std::move(game));
    const auto worth = [](const SavedGame& other) {
        return std::pair(other.finished, other.record.guesses());
    };
    while (std::ranges::count(games, false, &SavedGame::finished) > unfinishedKept) {
        games.erase(std::ranges::min_element(games.begin(), std::prev(games.end()), {}, worth));
    }
}

std::string choicesText(const Choices& choices) {
    Json json{{"version", choicesVersion},
              {"game", choices.gameName},
              {"deck", choices.deckId},
              {"sizes", choices.sizes}};
    addWayOfPlay(json, choices);
    return jsonText(json);
}

Parsed<Choices> parseChoices(std::string_view text) {
    return parseVersioned<Choices>(text, choicesVersion, choicesFromJson);
}

} // namespace cardmatch
