#include "saved_learning.h"

#include "json_fields.h"
#include "saved_deck.h"

#include <algorithm>
#include <unordered_set>

namespace cardmatch {
namespace {

constexpr int learningVersion = 1;

Json roundToJson(const Round& round) {
    std::string pairs;
    for (const std::string& identity : round.pairs) {
        pairs.append(pairs.empty() ? "" : " ").append(identity);
    }
    Json json{{"id", round.id},
              {"when", isoText(round.when)},
              {"day", isoDay(round.day)},
              {"pairs", pairs},
              {"picks", joinNumbers(round.picks, std::identity())}};
    if (!round.deckId.empty()) {
        json["deck"] = round.deckId;
    }
    return json;
}

std::optional<Round> roundFromJson(const Json& json) {
    const auto when = parseIsoDate(memberText(json, "when"));
    const auto day = parseIsoDay(memberText(json, "day"));
    if (!when || !day) {
        return std::nullopt;
    }
    Round round{memberText(json, "id"), *when, *day};
    round.deckId = memberText(json, "deck");
    const std::string pairs = memberText(json, "pairs");
    for (std::size_t start = 0; start < pairs.size() && round.pairs.size() <= mostRoundPairs;) {
        start += round.pairs.emplace_back(pairs, start, pairs.find(' ', start) - start).size() + 1;
    }
    for (const std::int64_t face : splitNumbers(member(json, "picks"), 2 * mostRoundPairs - 1)) {
        round.picks.push_back(static_cast<Face>(face));
    }
    const bool isPlayed = isDeckId(round.id) && !round.picks.empty() && round.marks();
    return isPlayed ? std::optional(std::move(round)) : std::nullopt;
}

std::optional<Result> resultFromJson(const Json& json, PlainText plain) {
    const std::string name = memberText(json, "name");
    auto deck = deckFromJson(member(json, "deck"), plain);
    if (plain(name).empty() || !deck || deck->pairs.empty() || !member(json, "rounds").is_array()) {
        return std::nullopt;
    }
    Result result{.name = name,
                  .deck = std::move(*deck),
                  .device = memberText(json, "device"),
                  .day = parseIsoDay(memberText(json, "day")),
                  .due = parseIsoDay(memberText(json, "due"))};
    for (const Json& each : member(json, "rounds")) {
        auto round = roundFromJson(each);
        if (!round) {
            return std::nullopt;
        }
        result.rounds.push_back(std::move(*round));
    }
    return result;
}

} // namespace

std::string roundText(const Round& round) {
    Json json = roundToJson(round);
    json["version"] = learningVersion;
    return jsonText(json);
}

Parsed<Round> parseRound(std::string_view text) {
    return parseVersioned<Round>(text, learningVersion, roundFromJson);
}

std::string resultText(const Result& result) {
    Json rounds = Json::array();
    std::unordered_set<std::string> own;
    for (const Pair& pair : result.deck.pairs) {
        own.insert(identityOf(pair));
    }
    for (const Round& round : result.rounds) {
        if (std::ranges::any_of(round.pairs,
                                [&](const auto& pair) { return own.contains(pair); })) {
            rounds.push_back(roundToJson(round));
        }
    }
    return jsonText({{"version", learningVersion},
                     {"name", result.name},
                     {"device", result.device},
                     {"day", result.day ? isoDay(*result.day) : ""},
                     {"due", result.due ? isoDay(*result.due) : ""},
                     {"deck", deckToJson(result.deck, result.deck.pairs)},
                     {"rounds", rounds}});
}

Parsed<Result> parseResult(std::string_view text, PlainText plain) {
    return parseVersioned<Result>(text, learningVersion,
                                  [&](const Json& json) { return resultFromJson(json, plain); });
}

} // namespace cardmatch
