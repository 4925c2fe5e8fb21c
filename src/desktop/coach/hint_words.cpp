#include "hint_words.h"

namespace cardmatch {

QString HintWords::reason(const Hint& hint, const Record& record, const FaceNamer& nameOf) {
    const FaceNamer inSentence = record.setup.deck ? CardNames::quoting(nameOf) : nameOf;
    const auto name = [&](Place seen) { return inSentence(record.deal.cards.at(seen).face); };
    switch (hint.reason) {
    case HintReason::TakeSeenPair:
        //: In all of these sentences, %1 is the name of a card.
        return tr("Turn this card: it is the %1, and you have seen its partner too.")
            .arg(name(hint.place));
    case HintReason::TurnNewCard:
        return tr("Turn a new card, such as this one: no two that you have seen make a pair.");
    case HintReason::LeaveSeenPair:
        return tr("Turn a new card, such as this one: the pair with the %1 is worth more later.")
            .arg(name(hint.related.at(0)));
    case HintReason::CompleteMatch:
        return tr("Turn this card: you saw the %1 here, and it matches.").arg(name(hint.place));
    case HintReason::TryNewCard:
        return tr("Try a new card, such as this one: none that you have seen matches.");
    case HintReason::RevealNothing:
        return tr("Turn this card again: a new one would more likely help the next player.");
    case HintReason::DeclineMatch:
        break;
    }
    return tr("Turn this card: the match with the %1 is worth more later.")
        .arg(name(hint.related.at(0)));
}

} // namespace cardmatch
