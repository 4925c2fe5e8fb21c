#include "shipped_words.h"

#include <QCoreApplication>

namespace cardmatch {

Deck translatedShippedDeck(Deck deck) {
    const auto translate = [](std::string& text) {
        text = QCoreApplication::translate("ShippedDecks", text.c_str()).toStdString();
    };
    translate(deck.title);
    for (Pair& pair : deck.pairs) {
        for (Side* side : {&pair.first, &pair.second}) {
            if (side->hasPicture()) {
                translate(side->text);
            }
        }
    }
    return deck;
}

} // namespace cardmatch
