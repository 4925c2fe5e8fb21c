// What the WebAssembly module offers the page, and asks of it. Texts pass through two buffers.

#include "effects.h"
#include "lettering.h"
#include "likeness.h"
#include "page_game.h"

#include <cstdlib>
#include <cstring>
#include <map>
#include <tuple>

// A native build compiles this file only to check it.
#ifdef __wasm__
#define CARD_MATCH_EXPORT(name) __attribute__((export_name(#name))) name
#define CARD_MATCH_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#else
#define CARD_MATCH_EXPORT(name) name
#define CARD_MATCH_IMPORT(name) name
#endif

// Each leaves its answer in the input buffer.
extern "C" {
void CARD_MATCH_IMPORT(translate)(const char* context, const char* source, int count);
void CARD_MATCH_IMPORT(tenths)(int number);
void CARD_MATCH_IMPORT(foldCase)(const char* text, std::size_t size);
void CARD_MATCH_IMPORT(toNfc)(const char* text, std::size_t size);
void CARD_MATCH_IMPORT(decks)();
}

namespace {

using namespace cardmatch;

struct Module {
    std::string input;
    std::string output;
    std::optional<PageGame> game;

    /// By the addresses of the literals. Each view names every card again.
    std::map<std::tuple<const char*, const char*, const char*, int>, std::string> translations;
};

Module& state() {
    static Module only;
    return only;
}

template <auto Ask>
std::string convertedByPage(const std::string& text) {
    Ask(text.data(), text.size());
    return state().input;
}

std::string plainOnPage(const std::string& text) {
    return comparableText(text, {convertedByPage<foldCase>, convertedByPage<toNfc>});
}

Json decksOnPage() {
    decks();
    return parseJson(state().input);
}

Translator translatorOnPage() {
    return {
        [](const char* context, const char* source, const char* comment, int count) {
            const auto [known, isNew] =
                state().translations.try_emplace({context, source, comment, count});
            if (isNew) {
                translate(context, joined({source, comment ? comment : ""}, "\4").c_str(), count);
                known->second = state().input;
            }
            return known->second;
        },
        [](int number) {
            tenths(number);
            return state().input;
        }};
}

} // namespace

extern "C" {

/// Where to write so many bytes of input.
char* CARD_MATCH_EXPORT(input)(std::size_t size) {
    state().input.assign(size, '\0');
    return state().input.data();
}

std::size_t CARD_MATCH_EXPORT(outputSize)() {
    return state().output.size();
}

/// Answers the request that is in the input. The first one opens the page.
const char* CARD_MATCH_EXPORT(call)() {
    const Json request = parseJson(state().input);
    if (state().game) {
        state().output = jsonText(state().game->answer(request));
    } else {
        translator() = translatorOnPage();
        state().game.emplace(request, plainOnPage, decksOnPage);
        state().output = jsonText({{"sampleRate", sampleRate},
                                   {"longWord", hyphenPatterns().longWord},
                                   {"syllable", hyphenPatterns().syllable}});
    }
    return state().output.data();
}

/// The PlainText of the input.
const char* CARD_MATCH_EXPORT(plain)() {
    state().output = plainOnPage(state().input);
    return state().output.data();
}

/// The samples of an effect, as floats.
const char* CARD_MATCH_EXPORT(sound)(int effect) {
    const Samples samples = synthesize(static_cast<Effect>(effect));
    state().output.resize(samples.size() * sizeof(float));
    std::memcpy(state().output.data(), samples.data(), state().output.size());
    return state().output.data();
}

#ifdef __wasm__
// This toolchain has no exceptions. The engine throws only at a broken contract, which ends the
// page.
void* __cxa_allocate_exception(std::size_t) noexcept {
    std::abort();
}

void __cxa_throw(void*, void*, void* (*)(void*)) {
    std::abort();
}
#endif
}
