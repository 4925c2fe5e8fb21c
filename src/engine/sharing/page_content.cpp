#include "page_content.h"

#include "json_fields.h"
#include "likeness.h"
#include "progress_digest.h"
#include "saved_deck.h"

namespace cardmatch {
namespace {

constexpr std::array waitKeys{std::pair{"missTime", &PageOptions::missTime},
                              std::pair{"scanStep", &PageOptions::scanStep}};
constexpr std::array flagKeys{std::pair{"twoSwitches", &PageOptions::hasTwoSwitches},
                              std::pair{"faceUp", &PageOptions::isFaceUp},
                              std::pair{"team", &PageOptions::isTeam},
                              std::pair{"simple", &PageOptions::isSimple},
                              std::pair{"homework", &PageOptions::isHomework},
                              std::pair{"scorm", &PageOptions::isInPackage}};

Json startOf(const PageOptions& options) {
    Json start{{"source", options.source.id()}};
    if (options.pairs) {
        start["pairs"] = *options.pairs;
    }
    if (options.deal) {
        start["deal"] = *options.deal;
    }
    if (!options.players.empty()) {
        start["players"] = playersToJson(options.players);
    }
    for (const auto& [key, wait] : waitKeys) {
        if (const std::optional<Time> time = options.*wait) {
            start[key] = time->count();
        }
    }
    for (const auto& [key, flag] : flagKeys) {
        if (options.*flag) {
            start[key] = true;
        }
    }
    if (!options.message.empty()) {
        start["message"] = options.message;
    }
    if (options.due) {
        start["due"] = isoDay(*options.due);
    }
    if (options.newPerDay != Lesson::usualNewPerDay) {
        start["newPerDay"] = options.newPerDay;
    }
    return start;
}

} // namespace

std::string PageOptions::text() const {
    return jsonText(startOf(*this));
}

PageOptions PageOptions::parse(std::string_view text, const CardSource& source) {
    const Json start = parseJson(text);
    PageOptions options{.source = source,
                        .pairs = numberOf(member(start, "pairs"), fewestPairs, source.mostPairs()),
                        .deal = numberOf(member(start, "deal"), 1, highestDealNumber),
                        .players = playersFromJson(member(start, "players")),
                        .due = parseIsoDay(memberText(start, "due"))};
    if (const std::string message = withSingleSpaces(memberText(start, "message"));
        std::ranges::count_if(message, startsCharacter) <= longestMessage) {
        options.message = message;
    }
    if (const auto count = numberOf(member(start, "newPerDay"), 1, Lesson::mostNewPerDay)) {
        options.newPerDay = static_cast<int>(*count);
    }
    for (const auto& [key, wait] : waitKeys) {
        if (const auto time = numberOf(member(start, key), 0, INT32_MAX)) {
            options.*wait = Time(*time);
        }
    }
    for (const auto& [key, flag] : flagKeys) {
        options.*flag = member(start, key) == true;
    }
    options.isHomework &= source.deck() != nullptr && isLearnable(source.deck()->whole());
    return options;
}

void PageOptions::putInPackage() {
    isInPackage = true;
    isHomework = players.empty() && !isFaceUp && source.deck() != nullptr &&
                 isLearnable(source.deck()->whole());
}

int PageOptions::parts() const {
    const std::size_t words = isInPackage && isHomework && source.deck() != nullptr
                                  ? std::ranges::count_if(source.deck()->whole().pairs, isWord)
                                  : 1;
    return static_cast<int>((words + mostDigestWords - 1) / mostDigestWords);
}

CardSource PageOptions::part(int number) const {
    const int count = parts();
    if (count < 2) {
        return source;
    }
    Deck deck = source.deck()->whole();
    std::erase_if(deck.pairs, std::not_fn(isWord));
    const auto startOfPart = [&](int index) {
        return deck.pairs.begin() + std::ssize(deck.pairs) * std::clamp(index, 0, count) / count;
    };
    deck.pairs = std::vector(startOfPart(number - 1), startOfPart(number));
    deck.title += " (" + std::to_string(number) + '/' + std::to_string(count) + ')';
    return SharedDeck(std::move(deck));
}

PageContent::PageContent(PageOptions options, const std::vector<ShippedDeck>& shipped,
                         const std::function<bool(const std::string& picture)>& isDrawing)
    : options_(std::move(options)) {
    for (const ShippedDeck& deck : shipped) {
        if (offersGames() || deck.translated == options_.source.deck()->whole()) {
            decks_.push_back(deck.english);
        }
    }
    if (decks_.empty() && !offersGames()) {
        decks_ = {options_.source.deck()->whole()};
        isShipped_ = false;
    }
    for (const Deck& deck : decks_) {
        for (const std::string& name : usedPictures(deck.pairs)) {
            (isShipped_ || isDrawing(name) ? drawings_ : photos_).push_back(name);
        }
        std::ranges::move(usedSounds(deck.pairs), std::back_inserter(sounds_));
    }
}

std::string PageContent::title() const {
    return offersGames() ? "Card Match" : options_.source.title();
}

std::string PageContent::textToHash() const {
    return options_.text() +
           (isShipped_ ? "" : decks_.front().title + pairsText(decks_.front().pairs));
}

std::string PageContent::json(const std::string& id) const {
    Json decks = Json::array();
    for (const Deck& deck : decks_) {
        decks.push_back(deckToJson(deck, deck.pairs));
        decks.back()["shipped"] = isShipped_;
    }
    return jsonText({{"id", id},
                     {"offersGames", offersGames()},
                     {"start", startOf(options_)},
                     {"decks", std::move(decks)}});
}

} // namespace cardmatch
