#include "shipped_words.h"

#include <QCoreApplication>

namespace cardmatch {

QString translatedShippedWord(const QString& word) {
    return QCoreApplication::translate("ShippedDecks", word.toUtf8().constData());
}

Deck translatedShippedDeck(Deck deck) {
    const auto translate = [](std::string& text) {
        text = translatedShippedWord(QString::fromStdString(text)).toStdString();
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
