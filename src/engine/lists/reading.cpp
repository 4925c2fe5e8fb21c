#include "reading.h"

#include "captions.h"
#include "cell_text.h"

namespace cardmatch {

Doubt::Remedy Doubt::remedy() const {
    const std::map<Remedy, std::vector<Sentence>> settled{
        {Remedy::Columns, {columns, noSuchColumn, soundsSide}},
        {Remedy::Header, {takenForHeader, takenForPair}},
        {Remedy::Separator, {noSeparator, twoSeparators, weakSeparator, repeatedMark}},
        {Remedy::Encoding, {guessedEncoding, brokenLetters}},
        {Remedy::Sheet, {sections, cells}}};
    const auto found =
        std::ranges::find_if(settled, [&](const auto& entry) { return holds(entry.second, kind); });
    return found == settled.end() ? Remedy::None : found->first;
}

SideFiles SideFiles::namedBy(const std::string& cell) {
    // A bare ".png" is a word, and so is a web address.
    if (cell.find('.', 1) == std::string::npos || contains(cell, "\n") || contains(cell, "://")) {
        return {};
    }
    return {isPictureFileName(fileNameOf(cell)) ? cell : "",
            isSoundFileName(fileNameOf(cell)) ? cell : ""};
}

void ReadingNotes::doubt(Sentence kind, Texts values, Where where) {
    if (std::ranges::count(doubts, kind, &Doubt::kind) == 0) {
        doubts.push_back({kind, std::move(values), std::move(where)});
    }
}

void ReadingNotes::skipOnce(const Skip& skip) {
    if (std::ranges::count(skipped, skip.where, &Skip::where) == 0) {
        skipped.push_back(skip);
    }
}

Reading Reading::of(const Deck& deck) {
    const auto read = [](const Side& side) {
        const std::string& file = side.hasPicture() ? side.picture : side.sound;
        return ReadSide{side.showsText() ? side.text : file, {side.picture, side.sound}};
    };
    Reading reading{Kind::DeckFile, deck.id, deck.title, deck.voices};
    for (const Pair& pair : deck.pairs) {
        const int number = static_cast<int>(reading.pairs.size()) + 1;
        reading.pairs.push_back(
            {{read(pair.first), read(pair.second)}, {Where::Unit::Pair, number}, pair});
    }
    return reading;
}

Deck Reading::deck() const {
    Deck deck{.id = id, .title = title, .voices = voices};
    std::ranges::transform(pairs, std::back_inserter(deck.pairs), &ReadPair::pair);
    return deck;
}

ListColumns ListColumns::with(int side, int column) const {
    return side == 0 ? ListColumns{column, column == second ? first : second}
                     : ListColumns{column == first ? second : first, column};
}

ListOptions ListOptions::with(const ListOptions& change) const {
    if (change.sheet) {
        return {.encoding = encoding, .sheet = change.sheet};
    }
    const auto either = [&](auto option) {
        return change.*option ? change.*option : this->*option;
    };
    const bool hasOtherColumns = change.separator || change.rowSeparator;
    return {hasOtherColumns ? std::nullopt : either(&ListOptions::columns),
            either(&ListOptions::header),
            either(&ListOptions::separator),
            either(&ListOptions::rowSeparator),
            either(&ListOptions::encoding),
            sheet};
}

} // namespace cardmatch
