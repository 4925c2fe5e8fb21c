#include "page_sources.h"

namespace cardmatch {

PageSources::PageSources(const Json& content, PlainText plain, std::function<Json()> readDecks)
    : plain_(plain), readDecks_(std::move(readDecks)) {
    if (member(content, "offersGames") == true) {
        sources_.assign(allRules().begin(), allRules().end());
    }
}

const std::deque<CardSource>& PageSources::all() const {
    for (const Json& json : std::exchange(hasDecks_, true) ? Json() : readDecks_()) {
        if (auto deck = deckFromJson(json, plain_)) {
            sources_.emplace_back(SharedDeck(std::move(*deck)));
        }
    }
    return sources_;
}

void PageSources::forgetDecks() {
    std::erase_if(sources_, [](const CardSource& source) { return source.deck() != nullptr; });
    hasDecks_ = false;
}

const CardSource* PageSources::find(std::string_view id) const {
    const auto& sources = findRules(id) && !sources_.empty() ? sources_ : all();
    const auto found = std::ranges::find(sources, id, &CardSource::id);
    return found == sources.end() ? nullptr : &*found;
}

Setup PageSources::setupOf(const Json& choice) const {
    const CardSource* source = find(memberText(choice, "source"));
    const auto deal = numberOf(member(choice, "deal"), 1, highestDealNumber);
    Setup setup{.source = source ? *source : all().front(),
                .dealNumber = deal ? static_cast<DealNumber>(*deal) : randomDealNumber(),
                .matchEarnsTurn = member(choice, "matchEarnsTurn") != false,
                .isFaceUp = member(choice, "faceUp") == true,
                .isTeam = member(choice, "team") == true};
    if (const auto pairs = numberOf(member(choice, "pairs"), fewestPairs, setup.source.mostPairs());
        pairs && source) {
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
            {"matchEarnsTurn", setup.matchEarnsTurn},
            {"faceUp", setup.isFaceUp},
            {"team", setup.isTeam}};
}

} // namespace cardmatch
