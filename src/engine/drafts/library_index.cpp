#include "library_index.h"

#include "draft_words.h"
#include "saved_deck.h"

namespace cardmatch {

std::optional<Deck> LibraryIndex::twinOf(const Deck& deck) const {
    if (!holds(ids, deck.id)) {
        return std::nullopt;
    }
    // Its id may be another deck's, so it may have been kept under one that asNew() gives.
    const std::string stem = idOfPairs(deck.pairs);
    Texts candidates{deck.id};
    std::ranges::copy_if(ids, std::back_inserter(candidates),
                         [&](const std::string& id) { return id.starts_with(stem); });
    for (const std::string& id : candidates) {
        if (auto present = find(id); present && haveSameCards(*present, deck)) {
            return present;
        }
    }
    return std::nullopt;
}

Deck LibraryIndex::asNew(Deck deck) const {
    if (!isDeckId(deck.id) || holds(ids, deck.id)) {
        const std::string stem = idOfPairs(deck.pairs);
        deck.id = stem;
        for (int number = 2; holds(ids, deck.id); ++number) {
            deck.id = stem + '-' + std::to_string(number);
        }
    }
    Texts taken = titles();
    std::ranges::transform(taken, taken.begin(), plain);
    const std::string stem =
        trimmed(deck.title).empty() ? DraftWords::untitled() : simplified(deck.title);
    deck.title = stem;
    for (int number = 2; holds(taken, plain(deck.title)); ++number) {
        deck.title = stem + " (" + std::to_string(number) + ')';
    }
    return deck;
}

std::optional<Deck> LibraryIndex::asReplacement(Deck edited, const Deck& before) const {
    const std::optional<Deck> present = find(before.id);
    if (!present || !haveSameCards(*present, before)) {
        return std::nullopt;
    }
    edited.id = before.id;
    if (edited.title == before.title) {
        edited.title = present->title; // Another window may have renamed it.
    }
    return edited;
}

} // namespace cardmatch
