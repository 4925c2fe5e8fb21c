#include "deal.h"

#include "portable_random.h"

#include <algorithm>
#include <cassert>
#include <charconv>

namespace cardmatch {
namespace {

bool cardsMatch(PlayingCard one, PlayingCard other, MatchBy matchBy) {
    switch (matchBy) {
    case MatchBy::Rank:
        return one.rank() == other.rank();
    case MatchBy::RankAndColor:
        return one.rank() == other.rank() && one.isRed() == other.isRed();
    case MatchBy::RankAndSuit:
        break;
    }
    return one == other;
}

} // namespace

std::span<const Rules> allRules() {
    static const std::array games{
        Rules{"classic", CardDeck::standard(), 4, MatchBy::Rank, false},
        Rules{"pinochle", CardDeck::pinochle(), 4, MatchBy::RankAndSuit, true},
        Rules{"color", CardDeck::standard(), 4, MatchBy::RankAndColor, false},
        Rules{"double", CardDeck::standard().doubled(), 8, MatchBy::RankAndSuit, false},
    };
    return games;
}

const Rules* findRules(std::string_view name) {
    const auto games = allRules();
    const auto found = std::ranges::find(games, name, &Rules::name);
    return found == games.end() ? nullptr : &*found;
}

const Rules& classicRules() {
    return allRules()[0];
}

const Rules& pinochleRules() {
    return allRules()[1];
}

Deal layOut(const CardDeck& deck, const Rules& rules) {
    const int places = static_cast<int>(deck.size());
    Deal deal{deck.size() == rules.deck.size() ? Grid(places, rules.rows) : Grid::suiting(places),
              {}};
    // One card for each key. They come from the unshuffled deck, so that a key says nothing about
    // where its other cards lie.
    std::vector<PlayingCard> kinds;
    const auto keyOf = [&](PlayingCard card) {
        const auto isKind = [&](PlayingCard kind) { return cardsMatch(kind, card, rules.matchBy); };
        return static_cast<MatchKey>(std::ranges::find_if(kinds, isKind) - kinds.begin());
    };
    for (const PlayingCard card : rules.deck) {
        if (keyOf(card) == std::ssize(kinds)) {
            kinds.push_back(card);
        }
    }
    deal.cards.reserve(deck.size());
    for (const PlayingCard card : deck) {
        deal.cards.push_back({faceOf(card), keyOf(card)});
    }
    return deal;
}

Deal numberedDeal(const Rules& rules, DealNumber number, std::optional<int> pairs) {
    assert(pairs.value_or(fewestPairs) >= fewestPairs);
    CardDeck deck = rules.deck.top(2 * pairs.value_or(rules.pairs()));
    deck.shuffle(number);
    return layOut(deck, rules);
}

DealNumber randomDealNumber() {
    return static_cast<DealNumber>(1 + Random::unpredictable().below(highestDealNumber));
}

std::optional<DealNumber> parseDealNumber(std::string_view text) {
    DealNumber number = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc() && stop == end && number > 0 ? std::optional(number) : std::nullopt;
}

} // namespace cardmatch
