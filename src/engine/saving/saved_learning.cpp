#include "saved_learning.h"

#include "iso_date.h"
#include "json_fields.h"
#include "saved_deck.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace cardmatch {
namespace {

constexpr int learningVersion = 1;
constexpr std::size_t mostPairsHandedIn = 500;
constexpr std::string_view midnight = "T00:00:00.000Z";

Json roundToJson(const Round& round) {
    std::string pairs;
    for (const std::string& identity : round.pairs) {
        pairs.append(pairs.empty() ? "" : " ").append(identity);
    }
    const std::string day = isoText(Date(round.day));
    return {{"id", round.id},
            {"when", isoText(round.when)},
            {"day", day.substr(0, day.size() - midnight.size())},
            {"pairs", pairs},
            {"picks", joinNumbers(round.picks, std::identity())}};
}

std::optional<Round> roundFromJson(const Json& json) {
    const auto part = [&](const char* key) { return textOf(member(json, key)).value_or(""); };
    const auto when = parseIsoDate(part("when"));
    const auto day = parseIsoDate(part("day").append(midnight));
    if (!when || !day) {
        return std::nullopt;
    }
    Round round{part("id"), *when, std::chrono::floor<std::chrono::days>(*day)};
    const std::string pairs = part("pairs");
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
    const std::string name = textOf(member(json, "name")).value_or("");
    auto deck = deckFromJson(member(json, "deck"), plain);
    if (plain(name).empty() || !deck || !member(json, "rounds").is_array()) {
        return std::nullopt;
    }
    Result result{name, std::move(*deck)};
    for (const Json& each : member(json, "rounds")) {
        auto round = roundFromJson(each);
        if (!round) {
            return std::nullopt;
        }
        result.rounds.push_back(std::move(*round));
    }
    return result;
}

// A digest is its version, and then for each word these fields, in digits of base 64.
constexpr std::string_view digestDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
enum DigestField { Hash, Flags, Right, Wrong, Stability, Difficulty, Answered };
constexpr std::array digestWidths{5, 1, 1, 1, 2, 1, 3};
constexpr std::size_t digestWordSize = 14;
constexpr double stabilitySteps = 230; // For each factor of e.
constexpr double difficultySteps = 7;

using DigestWord = std::array<std::int64_t, digestWidths.size()>;

std::int64_t digestHashOf(const Pair& pair) {
    return static_cast<std::int64_t>(stableHash(identityOf(pair)) >> 34);
}

DigestWord digested(const Pair& pair, const WordProgress& word) {
    const auto [stability, difficulty] =
        word.recollection.value_or(Recollection{Recollection::leastStability, 1});
    const int mark = static_cast<int>(word.last.value_or(Mark::Unproven));
    return {digestHashOf(pair),
            2 * mark + (word.firstShown == word.lastAnswered ? 1 : 0),
            word.right,
            word.wrong,
            std::lround(std::log(stability / Recollection::leastStability) * stabilitySteps),
            std::lround((difficulty - 1) * difficultySteps),
            word.lastAnswered.time_since_epoch().count()};
}

WordProgress undigested(const DigestWord& fields) {
    const auto field = [&](DigestField name) { return static_cast<int>(fields.at(name)); };
    WordProgress word{.right = field(Right),
                      .wrong = field(Wrong),
                      .last = static_cast<Mark>(std::min(field(Flags) / 2, 2)),
                      .lastAnswered = LocalDay(std::chrono::days(field(Answered)))};
    word.firstShown = field(Flags) % 2 == 1 ? word.lastAnswered : LocalDay();
    if (word.last != Mark::Unproven) {
        word.recollection = {Recollection::leastStability *
                                 std::exp(field(Stability) / stabilitySteps),
                             1 + field(Difficulty) / difficultySteps};
    }
    return word;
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
    std::unordered_set<std::string> met;
    std::unordered_set<std::string> own;
    for (const Pair& pair : result.deck.pairs) {
        own.insert(identityOf(pair));
    }
    for (const Round& round : result.rounds) {
        if (std::ranges::any_of(round.pairs,
                                [&](const auto& pair) { return own.contains(pair); })) {
            rounds.push_back(roundToJson(round));
            met.insert(round.pairs.begin(), round.pairs.end());
        }
    }
    std::vector<Pair> pairs = result.deck.pairs;
    if (pairs.size() > mostPairsHandedIn) {
        std::erase_if(pairs, [&](const Pair& pair) { return !met.contains(identityOf(pair)); });
    }
    return jsonText({{"version", learningVersion},
                     {"name", result.name},
                     {"deck", deckToJson(result.deck, pairs)},
                     {"rounds", rounds}});
}

Parsed<Result> parseResult(std::string_view text, PlainText plain) {
    return parseVersioned<Result>(text, learningVersion,
                                  [&](const Json& json) { return resultFromJson(json, plain); });
}

std::string digestOf(const Lesson& lesson) {
    std::vector<std::size_t> words = lesson.words();
    std::erase_if(words, [&](std::size_t index) { return !lesson.word(index).last; });
    std::ranges::stable_sort(words, std::greater(), [&](std::size_t index) {
        return std::pair(lesson.word(index).lastAnswered, lesson.word(index).lastRound);
    });
    words.resize(std::min(words.size(), mostDigestWords));
    std::string text(1, digestDigits[learningVersion]);
    for (const std::size_t index : words) {
        const DigestWord fields = digested(lesson.deck().whole().pairs[index], lesson.word(index));
        for (std::size_t field = 0; field < fields.size(); ++field) {
            const int bits = 6 * digestWidths.at(field);
            const auto value = std::clamp<std::int64_t>(fields.at(field), 0, (1 << bits) - 1);
            for (int shift = bits - 6; shift >= 0; shift -= 6) {
                text += digestDigits[(value >> shift) % 64];
            }
        }
    }
    return text;
}

Parsed<Progress> parseDigest(std::string_view text, const Deck& deck) {
    if (text.empty()) {
        return {Progress()};
    }
    if (text.front() != digestDigits[learningVersion] || text.size() % digestWordSize != 1 ||
        text.find_first_not_of(digestDigits) != std::string_view::npos) {
        return {.isNewer = text.front() > digestDigits[learningVersion] && text.front() <= '9'};
    }
    std::unordered_map<std::int64_t, WordProgress> words;
    for (std::size_t next = 1; next < text.size();) {
        DigestWord fields{};
        for (std::size_t field = 0; field < fields.size(); ++field) {
            for (int digit = 0; digit < digestWidths.at(field); ++digit) {
                fields.at(field) =
                    64 * fields.at(field) + static_cast<int>(digestDigits.find(text[next++]));
            }
        }
        words[fields[Hash]] = undigested(fields);
    }
    Progress progress;
    for (const Pair& pair : deck.pairs) {
        if (const auto found = words.find(digestHashOf(pair)); found != words.end()) {
            progress.restore(identityOf(pair), found->second);
        }
    }
    return {std::move(progress)};
}

} // namespace cardmatch
