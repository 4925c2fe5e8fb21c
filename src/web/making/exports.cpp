// What the module for making decks offers the page.

#include "bridge.h"
#include "maker.h"
#include "recording.h"

#include <cstring>

using namespace cardmatch;

extern "C" {

bool CARD_MATCH_IMPORT(attachment)(const char* name, std::size_t size);
int CARD_MATCH_IMPORT(inflate)(const char* base64, std::size_t size);
}

namespace {

Maker& maker() {
    static Maker only = [] {
        translateOnPage();
        useBrowserForLists();
        const auto attached = [](const std::string& name) {
            return attachment(name.data(), name.size()) ? std::optional(takeInput()) : std::nullopt;
        };
        return Maker(attached, [](const std::string& base64) {
            const int status = inflate(base64.data(), base64.size());
            return Inbox::Inflated{static_cast<Inbox::Inflated::Status>(status), takeInput()};
        });
    }();
    return only;
}

} // namespace

extern "C" {

/// Answers the request that is in the input.
const char* CARD_MATCH_EXPORT(call)() {
    return output(jsonText(maker().answer(parseJson(takeInput()))));
}

const char* CARD_MATCH_EXPORT(file)(bool isBook) {
    return output(maker().takeFile(isBook));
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
