#include "card_names.h"

namespace cardmatch {

std::string CardNames::playingCard(Face face) {
    static constexpr std::array ranks{
        CARD_MATCH_TR_NOOP("two"),   CARD_MATCH_TR_NOOP("three"), CARD_MATCH_TR_NOOP("four"),
        CARD_MATCH_TR_NOOP("five"),  CARD_MATCH_TR_NOOP("six"),   CARD_MATCH_TR_NOOP("seven"),
        CARD_MATCH_TR_NOOP("eight"), CARD_MATCH_TR_NOOP("nine"),  CARD_MATCH_TR_NOOP("ten"),
        CARD_MATCH_TR_NOOP("jack"),  CARD_MATCH_TR_NOOP("queen"), CARD_MATCH_TR_NOOP("king"),
        CARD_MATCH_TR_NOOP("ace")};
    static constexpr std::array suits{
        CARD_MATCH_TR_NOOP("%1 of clubs"), CARD_MATCH_TR_NOOP("%1 of diamonds"),
        CARD_MATCH_TR_NOOP("%1 of hearts"), CARD_MATCH_TR_NOOP("%1 of spades")};
    return filled(tr(suits.at(face / ranksInSuit)), {tr(ranks.at(face % ranksInSuit))});
}

std::string CardNames::side(const Side& side) {
    if (side.kind == Side::Kind::Picture && side.text.empty()) {
        //: The name of a card whose picture has no caption.
        return tr("picture");
    }
    //: The name of a card that only plays a sound.
    return side.kind == Side::Kind::Sound ? tr("sound") : side.name();
}

FaceNamer CardNames::of(std::span<const Pair> pairs, PlainText plain) {
    if (pairs.empty()) {
        return playingCard;
    }
    Texts names;
    Texts sounds;
    for (Face face = 0; face < 2 * std::ssize(pairs); ++face) {
        sounds.push_back(plain(names.emplace_back(side(sideOf(pairs, face)))));
    }
    for (Face face = 0; face < std::ssize(names); ++face) {
        int users = 0;
        int number = 0;
        for (Face first = 0; first < std::ssize(names); first += 2) {
            users += sounds[first] == sounds[face] || sounds[first + 1] == sounds[face] ? 1 : 0;
            number = first <= face ? users : number;
        }
        // A number would tell which sounds belong together.
        const bool isHeard = sideOf(pairs, face).kind == Side::Kind::Sound;
        names[face] += users > 1 && !isHeard ? " (" + std::to_string(number) + ')' : "";
    }
    return [names](Face face) { return face < std::ssize(names) ? names[face] : ""; };
}

FaceNamer CardNames::inSentences(FaceNamer nameOf, const CardSource& source) {
    if (source.rules()) {
        return nameOf;
    }
    //: It takes the place of "queen of hearts" in "You turned the queen of hearts."
    return
        [nameOf = std::move(nameOf)](Face face) { return filled(tr("card “%1”"), {nameOf(face)}); };
}

std::string CardNames::place(const Grid& grid, Place place) {
    const Cell cell = grid.cellOf(place);
    return filled(tr("Row %1, column %2"),
                  {std::to_string(cell.row + 1), std::to_string(cell.column + 1)});
}

std::string CardNames::spot(const Table& table, Place place, const FaceNamer& nameOf) {
    const std::string where = CardNames::place(table.grid, place);
    const Spot& spot = table.spots.at(place);
    switch (spot.status) {
    case Status::Open:
    case Status::Waiting:
        //: A place, then the card that shows there.
        return filled(tr("%1, %2"), {where, nameOf(spot.card->face)});
    case Status::Matched:
        return filled(tr("%1, %2, matched"), {where, nameOf(spot.card->face)});
    case Status::Empty:
        return filled(tr("%1, empty"), {where});
    case Status::FaceDown:
        break;
    }
    return filled(tr("%1, face down"), {where});
}

std::string CardNames::description(const Table& table, Place place, bool isNumbered) {
    if (!table.isFaceDown(place)) {
        return table.isFaceUp && table.spots[place].status == Status::Open ? tr("Picked.") : "";
    }
    Texts parts;
    if (isNumbered) {
        //: The number on the back of a card.
        parts.push_back(filled(tr("Number %1."), {std::to_string(place + 1)}));
    }
    if (!table.hasSecondBack.empty()) {
        parts.push_back(table.hasSecondBack[place] ? tr("Striped back.") : tr("Starry back."));
    }
    return joined(parts);
}

} // namespace cardmatch
