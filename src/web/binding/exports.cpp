// What the game's module offers the page.

#include "bridge.h"
#include "effects.h"
#include "lettering.h"
#include "page_game.h"

#include <cstring>

using namespace cardmatch;

extern "C" {

void CARD_MATCH_IMPORT(decks)();

/// Answers the request that is in the input. The first one opens the page.
const char* CARD_MATCH_EXPORT(call)() {
    static std::optional<PageGame> game;
    const Json request = parseJson(takeInput());
    if (game) {
        return output(jsonText(game->answer(request)));
    }
    translateOnPage();
    game.emplace(request, plainOnPage, [] {
        decks();
        return parseJson(takeInput());
    });
    return output(jsonText({{"sampleRate", sampleRate},
                            {"longWord", hyphenPatterns().longWord},
                            {"syllable", hyphenPatterns().syllable}}));
}

/// The PlainText of the input.
const char* CARD_MATCH_EXPORT(plain)() {
    return output(plainOnPage(takeInput()));
}

/// The samples of an effect, as floats.
const char* CARD_MATCH_EXPORT(sound)(int effect) {
    const Samples samples = synthesize(static_cast<Effect>(effect));
    std::string bytes(samples.size() * sizeof(float), '\0');
    std::memcpy(bytes.data(), samples.data(), bytes.size());
    return output(std::move(bytes));
}
}
