#pragma once

#include <QtGlobal>

#include <array>

namespace cardmatch {

/// Every title and spoken name of the shipped decks, for scripts/update-translations to find. The
/// program takes them from the decks.
inline constexpr std::array shippedWords{
    QT_TRANSLATE_NOOP("ShippedDecks", "Animals"),
    QT_TRANSLATE_NOOP("ShippedDecks", "cat"),
    QT_TRANSLATE_NOOP("ShippedDecks", "dog"),
    QT_TRANSLATE_NOOP("ShippedDecks", "pig"),
    QT_TRANSLATE_NOOP("ShippedDecks", "cow"),
    QT_TRANSLATE_NOOP("ShippedDecks", "lion"),
    QT_TRANSLATE_NOOP("ShippedDecks", "elephant"),
    QT_TRANSLATE_NOOP("ShippedDecks", "rabbit"),
    QT_TRANSLATE_NOOP("ShippedDecks", "frog"),
    QT_TRANSLATE_NOOP("ShippedDecks", "owl"),
    QT_TRANSLATE_NOOP("ShippedDecks", "fish"),
    QT_TRANSLATE_NOOP("ShippedDecks", "monkey"),
    QT_TRANSLATE_NOOP("ShippedDecks", "panda"),
    QT_TRANSLATE_NOOP("ShippedDecks", "penguin"),
    QT_TRANSLATE_NOOP("ShippedDecks", "turtle"),
    QT_TRANSLATE_NOOP("ShippedDecks", "butterfly"),
    QT_TRANSLATE_NOOP("ShippedDecks", "duck"),
    QT_TRANSLATE_NOOP("ShippedDecks", "fox"),
    QT_TRANSLATE_NOOP("ShippedDecks", "giraffe"),
    QT_TRANSLATE_NOOP("ShippedDecks", "Fruit"),
    QT_TRANSLATE_NOOP("ShippedDecks", "apple"),
    QT_TRANSLATE_NOOP("ShippedDecks", "banana"),
    QT_TRANSLATE_NOOP("ShippedDecks", "pear"),
    //: The fruit.
    QT_TRANSLATE_NOOP("ShippedDecks", "orange"),
    QT_TRANSLATE_NOOP("ShippedDecks", "lemon"),
    QT_TRANSLATE_NOOP("ShippedDecks", "strawberry"),
    QT_TRANSLATE_NOOP("ShippedDecks", "cherries"),
    QT_TRANSLATE_NOOP("ShippedDecks", "grapes"),
    QT_TRANSLATE_NOOP("ShippedDecks", "watermelon"),
    QT_TRANSLATE_NOOP("ShippedDecks", "pineapple"),
    QT_TRANSLATE_NOOP("ShippedDecks", "peach"),
    //: The fruit.
    QT_TRANSLATE_NOOP("ShippedDecks", "kiwi"),
    QT_TRANSLATE_NOOP("ShippedDecks", "blueberries"),
    QT_TRANSLATE_NOOP("ShippedDecks", "coconut"),
    QT_TRANSLATE_NOOP("ShippedDecks", "avocado"),
    QT_TRANSLATE_NOOP("ShippedDecks", "raspberry"),
    QT_TRANSLATE_NOOP("ShippedDecks", "Shapes"),
    QT_TRANSLATE_NOOP("ShippedDecks", "circle"),
    QT_TRANSLATE_NOOP("ShippedDecks", "square"),
    QT_TRANSLATE_NOOP("ShippedDecks", "triangle"),
    QT_TRANSLATE_NOOP("ShippedDecks", "rectangle"),
    QT_TRANSLATE_NOOP("ShippedDecks", "oval"),
    //: The shape: a rhombus.
    QT_TRANSLATE_NOOP("ShippedDecks", "diamond"),
    QT_TRANSLATE_NOOP("ShippedDecks", "star"),
    QT_TRANSLATE_NOOP("ShippedDecks", "heart"),
    //: The shape of the moon.
    QT_TRANSLATE_NOOP("ShippedDecks", "crescent"),
    //: The shape of a plus sign.
    QT_TRANSLATE_NOOP("ShippedDecks", "cross"),
    QT_TRANSLATE_NOOP("ShippedDecks", "arrow"),
    QT_TRANSLATE_NOOP("ShippedDecks", "pentagon"),
    QT_TRANSLATE_NOOP("ShippedDecks", "hexagon"),
    //: The shape.
    QT_TRANSLATE_NOOP("ShippedDecks", "ring"),
    QT_TRANSLATE_NOOP("ShippedDecks", "semicircle"),
    QT_TRANSLATE_NOOP("ShippedDecks", "spiral"),
    //: A deck of additions.
    QT_TRANSLATE_NOOP("ShippedDecks", "Sums"),
    QT_TRANSLATE_NOOP("ShippedDecks", "Times Tables"),
};

} // namespace cardmatch
