#include "deck_file.h"

#include "saved_deck.h"

namespace cardmatch::deck_file {
namespace {

bool isWithinLimits(const Deck& deck, std::size_t pairs, std::string_view text) {
    return pairs <= mostPairs && usedPictures(deck.pairs).size() <= mostPictures &&
           text.size() <= mostTextBytes;
}

} // namespace

std::string entryOf(const std::string& file) {
    return (isSoundName(file) ? "sounds/" : "pictures/") + file;
}

long long mostUnpackedBytes(long long archiveBytes) {
    return 2 * archiveBytes + 64 * mebibyte;
}

std::optional<std::string> write(const Deck& deck) {
    std::string text = deckText(deck);
    return isWithinLimits(deck, deck.pairs.size(), text) ? std::optional(std::move(text))
                                                         : std::nullopt;
}

Opened read(std::string_view text, PlainText plain) {
    auto [saved, isNewer] = parseDeck(text, plain, mostPairs);
    if (!saved) {
        return {.error = isNewer ? Opened::Error::Newer : Opened::Error::Damaged};
    }
    if (!isWithinLimits(saved->deck, saved->pairCount, text)) {
        return {.error = Opened::Error::TooLarge};
    }
    return {std::move(saved->deck)};
}

Deck withFilesRenamed(Deck deck, const std::map<std::string, std::string>& newNames,
                      PlainText plain) {
    const auto rename = [&](Side& side) {
        SideParts parts = SideParts::of(side);
        for (std::string* name : {&parts.picture, &parts.sound}) {
            *name = name->empty() ? "" : newNames.at(*name);
        }
        if (parts != SideParts::of(side)) {
            side = parts.side(plain).value_or(side);
        }
    };
    for (Pair& pair : deck.pairs) {
        rename(pair.first);
        rename(pair.second);
    }
    makeIdentitiesDistinct(deck.pairs);
    return deck;
}

} // namespace cardmatch::deck_file
