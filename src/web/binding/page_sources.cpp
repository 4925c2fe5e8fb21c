#include "page_sources.h"

#include <algorithm>
#include <utility>

namespace cardmatch {
namespace {

Side sideOnPage(const Json& json) {
    const auto part = [&](const char* key) { return textOf(member(json, key)).value_or(""); };
    return {.kind = static_cast<Side::Kind>(numberOf(member(json, "kind"), 0, 3).value_or(0)),
            .text = part("text"),
            .picture = part("picture"),
            .likeness = part("likeness"),
            .sound = part("sound")};
}

SharedDeck deckOnPage(const Json& json) {
    Deck deck{textOf(member(json, "id")).value_or(""), textOf(member(json, "title")).value_or("")};
    deck.voices = voicesFromJson(member(json, "voices"));
    for (const Json& sides : member(json, "pairs")) {
        deck.pairs.push_back(
            {sideOnPage(sides[0]), sideOnPage(sides[1]), textOf(sides.back()).value_or("")});
    }
    return SharedDeck(std::move(deck));
}

} // namespace

PageSources::PageSources(const Json& content, std::function<Json()> readDecks)
    : readDecks_(std::move(readDecks)) {
    if (member(content, "offersGames") == true) {
        sources_.assign(allRules().begin(), allRules().end());
    }
}

const std::deque<CardSource>& PageSources::all() const {
    for (const Json& deck : readDecks_ ? std::exchange(readDecks_, {})() : Json()) {
        sources_.emplace_back(deckOnPage(deck));
    }
    return sources_;
}

const CardSource* PageSources::find(std::string_view id) const {
    const auto& sources = findRules(id) && !sources_.empty() ? sources_ : all();
    const auto found = std::ranges::find(sources, id, &CardSource::id);
    return found == sources.end() ? nullptr : &*found;
}

Setup PageSources::setupOf(const Json& choice) const {
    const CardSource* source = find(textOf(member(choice, "source")).value_or(""));
    const auto deal = numberOf(member(choice, "deal"), 1, highestDealNumber);
    Setup setup{.source = source ? *source : all().front(),
                .dealNumber = deal ? static_cast<DealNumber>(*deal) : randomDealNumber(),
                .matchEarnsTurn = member(choice, "matchEarnsTurn") != false};
    if (const auto pairs =
            numberOf(member(choice, "pairs"), fewestPairs, setup.source.mostPairs())) {
        setup.pairs = static_cast<int>(*pairs);
    }
    if (auto players = playersFromJson(member(choice, "players"));
        !players.empty() && players.size() <= Seating::mostSeats) {
        setup.players = std::move(players);
    }
    setup.starter = static_cast<Seat>(
        numberOf(member(choice, "starter"), 0, setup.seating().seats - 1).value_or(0));
    return setup;
}

Json PageSources::choiceOf(const Setup& setup) {
    return {{"source", setup.source.id()},
            {"pairs", setup.pairCount()},
            {"deal", setup.dealNumber},
            {"players", playersToJson(setup.players)},
            {"matchEarnsTurn", setup.matchEarnsTurn}};
}

} // namespace cardmatch
