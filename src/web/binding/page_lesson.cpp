#include "page_lesson.h"

#include "card_names.h"
#include "lesson_words.h"
#include "page_requests.h"
#include "progress_digest.h"
#include "saved_learning.h"

namespace cardmatch {
namespace {

struct StoredRounds {
    std::vector<Round> rounds;
    bool lacksSome = false;
};

StoredRounds roundsIn(const Json& request) {
    StoredRounds stored;
    for (const Json& text : member(request, "rounds")) {
        if (auto round = parseRound(textOf(text).value_or("")).value) {
            stored.rounds.push_back(std::move(*round));
        } else {
            stored.lacksSome = true;
        }
    }
    return stored;
}

Progress withCopy(const Progress& progress, const Json& request, const SharedDeck& deck) {
    return parseDigest(memberText(request, "copy"), deck.whole(), progress)
        .value.value_or(progress);
}

} // namespace

Lesson PageLesson::open(const Json& request, const SharedDeck& deck, const Json& start) {
    const auto newPerDay =
        static_cast<int>(numberOf(member(start, "newPerDay"), 1, Lesson::mostNewPerDay)
                             .value_or(Lesson::usualNewPerDay));
    *this = {};
    hasNews_ = true;
    if (const auto digest = textOf(member(request, "digest"))) {
        const Parsed<Progress> parsed = parseDigest(*digest, deck.whole());
        isInPlatform_ = true;
        isDamaged_ = !parsed.value;
        isNewer_ = parsed.isNewer;
        return {deck, withCopy(parsed.value.value_or(Progress()), request, deck), newPerDay};
    }
    auto [rounds, lacksSome] = roundsIn(request);
    isDamaged_ = lacksSome;
    return {deck, Progress(distinctRounds(std::move(rounds))), newPerDay};
}

void PageLesson::save(const Round& round) {
    if (!played_.empty() && played_.back().id == round.id) {
        played_.pop_back();
    }
    played_.push_back(round);
    hasNews_ = true;
}

Json PageLesson::takeNews(const GameController& game) {
    if (!std::exchange(hasNews_, false) || game.lesson() == nullptr) {
        return nullptr;
    }
    Json news{{"lacksSome", std::exchange(isDamaged_, false)}};
    if (!played_.empty() && !isInPlatform_) {
        news["round"] = {{"id", played_.back().id}, {"text", roundText(played_.back())}};
    }
    news["reports"] = !played_.empty() && isInPlatform_;
    return news;
}

std::vector<Round> PageLesson::allRounds(const Json& request) const {
    std::vector<Round> rounds = roundsIn(request).rounds;
    rounds.insert(rounds.end(), played_.begin(), played_.end());
    return distinctRounds(std::move(rounds));
}

Json PageLesson::report(const Json& request, const GameController& game) const {
    const Lesson own = game.lessonSoFar();
    const Lesson lesson(own.deck(), withCopy(own.progress(), request, own.deck()));
    const LessonSummary summary = lesson.summary(game.today());
    return isNewer_ ? Json()
                    : Json{{"digest", digestOf(lesson)},
                           {"score", std::max(summary.percentKnown(), countIn(request, "best"))},
                           {"isComplete", summary.known == summary.all}};
}

Json PageLesson::progress(const GameController& game) {
    const Lesson lesson = game.lessonSoFar();
    const LessonSummary summary = lesson.summary(game.today());
    Json json{{"known", LessonWords::known(summary)},
              {"today", LessonWords::today(summary, game.today())}};
    for (const std::size_t index : lesson.words()) {
        const Pair& pair = lesson.deck().whole().pairs[index];
        json["words"].push_back(
            Json::array({CardNames::side(pair.first), CardNames::side(pair.second),
                         LessonWords::state(lesson.word(index), game.today())}));
    }
    return json;
}

Json PageLesson::result(const Json& request, const GameController& game) const {
    const Result result{memberText(request, "name"),
                        game.lesson()->deck().whole(),
                        allRounds(request),
                        memberText(request, "device"),
                        game.today(),
                        parseIsoDay(memberText(request, "due"))};
    return {{"json", resultText(result)},
            {"known", LessonWords::known(game.lessonSoFar().summary(game.today()))}};
}

Json PageLesson::ownerOf(const Json& request, PlainText plain) {
    const auto result = parseResult(memberText(request, "json"), plain).value;
    if (!result) {
        return nullptr;
    }
    Json rounds = Json::array();
    for (const Round& round : result->rounds) {
        rounds.push_back({{"id", round.id}, {"text", roundText(round)}});
    }
    return {{"name", result->name},
            {"title", result->deck.title},
            {"deck", result->deck.id},
            {"device", result->device},
            {"rounds", rounds}};
}

} // namespace cardmatch
