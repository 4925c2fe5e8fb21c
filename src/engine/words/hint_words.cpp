#include "hint_words.h"

namespace cardmatch {

std::string HintWords::reason(const GivenHint& given, const FaceNamer& nameOf) {
    const std::string name = given.about ? nameOf(*given.about) : std::string();
    switch (given.hint.reason) {
    case HintReason::TakeSeenPair:
        //: In all of these sentences, %1 is the name of a card.
        return filled(tr("Turn this card: it is the %1, and you have seen its partner too."),
                      {name});
    case HintReason::TurnNewCard:
        return tr("Turn a new card, such as this one: no two that you have seen make a pair.");
    case HintReason::LeaveSeenPair:
        return filled(
            tr("Turn a new card, such as this one: the pair with the %1 is worth more later."),
            {name});
    case HintReason::CompleteMatch:
        return filled(tr("Turn this card: you saw the %1 here, and it matches."), {name});
    case HintReason::TryNewCard:
        return tr("Try a new card, such as this one: none that you have seen matches.");
    case HintReason::RevealNothing:
        return tr("Turn this card again: a new one would more likely help the next player.");
    case HintReason::DeclineMatch:
        break;
    }
    return filled(tr("Turn this card: the match with the %1 is worth more later."), {name});
}

std::string HintWords::spoken(const Grid& grid, Place place, const std::string& reason) {
    //: A place such as "Row 2, column 5", then a sentence about the card there.
    return filled(tr("Hint: %1. %2"), {CardNames::place(grid, place), reason});
}

std::string HintWords::refusal(HintRefusal refusal) {
    switch (refusal) {
    case HintRefusal::GameIsOver:
        return tr("All pairs are found, so there is no card left to hint at.");
    case HintRefusal::Learning:
        return tr("A round has no hints. A pair that you miss comes again.");
    case HintRefusal::FirstLook:
        return tr("Look at the cards now, and ask for a hint once they are face down.");
    case HintRefusal::ComputersTurn:
        return tr("The computer is playing, so ask for a hint in your own turn.");
    case HintRefusal::TurnIsOver:
        break;
    }
    return tr("This turn is over, so ask for a hint once the cards are face down.");
}

} // namespace cardmatch
