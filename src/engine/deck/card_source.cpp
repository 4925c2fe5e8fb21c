#include "card_source.h"

#include <algorithm>

namespace cardmatch {

const Rules* CardSource::rules() const {
    return deck() ? nullptr : *std::get_if<const Rules*>(&source_);
}

std::string CardSource::gameName() const {
    return std::string(deck() ? deckGameName : rules()->name);
}

std::string CardSource::title() const {
    return deck() ? deck()->title() : std::string();
}

std::string CardSource::key() const {
    return deck() ? gameName() + ' ' + deck()->id() : gameName();
}

bool CardSource::matchesByColor() const {
    return rules() != nullptr && rules()->matchBy == MatchBy::RankAndColor;
}

int CardSource::allPairs() const {
    return deck() ? static_cast<int>(deck()->whole().pairs.size()) : rules()->pairs();
}

int CardSource::mostPairs() const {
    return deck() ? deck()->largestBoard() : rules()->pairs();
}

int CardSource::usualPairs() const {
    return deck() ? std::min(usualDeckPairs, mostPairs()) : mostPairs();
}

std::vector<int> CardSource::boardSizes() const {
    std::vector<int> sizes{3, 6, 8, usualDeckPairs, 18, 30};
    std::erase_if(sizes, [this](int pairs) { return pairs >= mostPairs(); });
    sizes.push_back(mostPairs());
    return sizes;
}

bool CardSource::isUsualSize(int pairs) const {
    return pairs == (deck() ? usualDeckPairs : usualPairs());
}

Dealt CardSource::deal(DealNumber number, int pairs) const {
    return deck() ? dealDeck(deck()->whole(), number, pairs)
                  : Dealt{.deal = numberedDeal(*rules(), number, pairs)};
}

CardSource::Sample CardSource::samplePair() const {
    if (deck()) {
        return {{deck()->whole().pairs.front()}};
    }
    const auto face = [](std::string_view code) { return faceOf(*PlayingCard::fromCode(code)); };
    switch (rules()->matchBy) {
    case MatchBy::Rank:
        return {{}, face("HK"), face("SK")};
    case MatchBy::RankAndColor:
        return {{}, face("H7"), face("D7")};
    case MatchBy::RankAndSuit:
        break;
    }
    const Face twice = face(matchesLeave() ? "SQ" : "SA");
    return {{}, twice, twice};
}

Dealt CardSource::whole() const {
    return deck() ? Dealt{deck()->whole().pairs, unshuffledPairs(allPairs())}
                  : Dealt{.deal = layOut(rules()->deck, *rules())};
}

bool CardSource::couldDeal(const Deal& deal, std::span<const Pair> pairs, int count) const {
    if (count < fewestPairs || (deck() ? std::ssize(pairs) != count : count > mostPairs())) {
        return false;
    }
    const Deal own = deck() ? unshuffledPairs(count) : numberedDeal(*rules(), 1, count);
    return deal.grid == own.grid && std::ranges::is_permutation(deal.cards, own.cards);
}

} // namespace cardmatch
