#include "draft.h"

#include "deck_deal.h"

namespace cardmatch {

Draft Draft::of(const Deck& deck) {
    const auto sourceOf = [](const Side& side) {
        return QString::fromStdString(side.isPicture() ? side.picture : side.text);
    };
    Draft draft{.kind = Kind::DeckFile, .id = deck.id, .title = QString::fromStdString(deck.title)};
    const QString where = tr("pair %1");
    for (const Pair& pair : deck.pairs) {
        draft.pairs.push_back(
            {pair, sourceOf(pair.first), sourceOf(pair.second), where.arg(draft.pairs.size() + 1)});
    }
    return draft;
}

Deck Draft::deck() const {
    Deck deck{.id = id, .title = title.toStdString()};
    deck.pairs.reserve(pairs.size());
    for (const DraftPair& drafted : pairs) {
        deck.pairs.push_back(drafted.pair);
    }
    return deck;
}

QString Draft::whyUnplayable() const {
    if (pairs.empty()) {
        return tr("There is no pair, and a game needs two.");
    }
    if (pairs.size() == 1) {
        return tr("There is only one pair, and a game needs two. Add another.");
    }
    if (largestBoard(deck()) < fewestPairs) {
        return tr("These pairs share sides, so no two of them can lie on one board. Add a pair "
                  "whose sides are both new.");
    }
    return {};
}

} // namespace cardmatch
