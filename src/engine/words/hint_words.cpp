#include "hint_words.h"

namespace cardmatch {

std::string HintWords::reason(const GivenHint& given, const FaceNamer& nameOf) {
    static constexpr std::array sentences{
        //: In all of these sentences, %1 is the name of a card.
        CARD_MATCH_TR_NOOP("Turn this card: it is the %1, and you have seen its partner too."),
        CARD_MATCH_TR_NOOP(
            "Turn a new card, such as this one: no two that you have seen make a pair."),
        CARD_MATCH_TR_NOOP(
            "Turn a new card, such as this one: the pair with the %1 is worth more later."),
        CARD_MATCH_TR_NOOP("Turn this card: you saw the %1 here, and it matches."),
        CARD_MATCH_TR_NOOP("Try a new card, such as this one: none that you have seen matches."),
        CARD_MATCH_TR_NOOP(
            "Turn this card again: a new one would more likely help the next player."),
        CARD_MATCH_TR_NOOP("Turn this card: the match with the %1 is worth more later.")};
    const std::string name = given.about ? nameOf(*given.about) : std::string();
    return filled(tr(sentences.at(static_cast<int>(given.hint.reason))), {name});
}

std::string HintWords::spoken(const Grid& grid, Place place, const std::string& reason) {
    //: A place such as "Row 2, column 5", then a sentence about the card there.
    return filled(tr("Hint: %1. %2"), {CardNames::place(grid, place), reason});
}

std::string HintWords::refusal(HintRefusal refusal) {
    static constexpr std::array sentences{
        CARD_MATCH_TR_NOOP("All pairs are found, so there is no card left to hint at."),
        CARD_MATCH_TR_NOOP("Look at the cards now, and ask for a hint once they are face down."),
        CARD_MATCH_TR_NOOP("The computer is playing, so ask for a hint in your own turn."),
        CARD_MATCH_TR_NOOP("This turn is over, so ask for a hint once the cards are face down."),
        CARD_MATCH_TR_NOOP("A round has no hints. A pair that you miss comes again.")};
    return tr(sentences.at(static_cast<int>(refusal)));
}

} // namespace cardmatch
