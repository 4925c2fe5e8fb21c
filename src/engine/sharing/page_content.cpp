#include "page_content.h"

#include "json_fields.h"
#include "progress_digest.h"
#include "saved_deck.h"

namespace cardmatch {
namespace {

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
    if (options.missTime) {
        start["missTime"] = options.missTime->count();
    }
    if (options.isSimple) {
        start["simple"] = true;
    }
    if (options.isHomework) {
        start["homework"] = true;
    }
    if (options.isInPackage) {
        start["scorm"] = true;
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
                        .isSimple = member(start, "simple") == true,
                        .isHomework = member(start, "homework") == true &&
                                      source.deck() != nullptr &&
                                      isLearnable(source.deck()->whole()),
                        .isInPackage = member(start, "scorm") == true};
    if (const auto time = numberOf(member(start, "missTime"), 0, INT32_MAX)) {
        options.missTime = Time(*time);
    }
    return options;
}

bool PageOptions::hasTooManyWords() const {
    return isInPackage && isHomework && source.deck() != nullptr &&
           Lesson(*source.deck(), Progress()).words().size() > mostDigestWords;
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
