// What the module for making decks offers the page.

#include "bridge.h"
#include "maker.h"
#include "recording.h"

#include <cstring>

using namespace cardmatch;

extern "C" {

bool CARD_MATCH_IMPORT(attachment)(const char* name, std::size_t size);

/// Answers the request that is in the input.
const char* CARD_MATCH_EXPORT(call)() {
    static Maker maker = [] {
        translateOnPage();
        useBrowserForLists();
        return Maker([](const std::string& name) {
            return attachment(name.data(), name.size()) ? std::optional(takeInput()) : std::nullopt;
        });
    }();
    return output(jsonText(maker.answer(parseJson(takeInput()))));
}

/// A WAV file of the floats in the input. Empty for a recording in which nothing was heard.
const char* CARD_MATCH_EXPORT(wav)(bool isRecording) {
    const std::string bytes = takeInput();
    Samples samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    samples = isRecording ? tidied(samples) : samples;
    return output(samples.empty() ? "" : wavOf(samples));
}
}
