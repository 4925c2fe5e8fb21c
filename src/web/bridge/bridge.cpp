#include "bridge.h"

#include "likeness.h"
#include "text.h"

#include <map>
#include <tuple>
#include <utility>

extern "C" {
void CARD_MATCH_IMPORT(translate)(const char* context, const char* source, int count);
void CARD_MATCH_IMPORT(tenths)(int number);
void CARD_MATCH_IMPORT(foldCase)(const char* text, std::size_t size);
void CARD_MATCH_IMPORT(toNfc)(const char* text, std::size_t size);
}

namespace cardmatch {
namespace {

struct Buffers {
    std::string input;
    std::string output;
};

Buffers& buffers() {
    static Buffers only;
    return only;
}

template <auto Ask>
std::string convertedByPage(const std::string& text) {
    Ask(text.data(), text.size());
    return takeInput();
}

std::string translatedByPage(const char* context, const char* source, const char* comment,
                             int count) {
    // Each view names every card again. Only the context and the comment are always literals.
    static std::map<std::tuple<const char*, std::string, const char*, int>, std::string> known;
    const auto [entry, isNew] = known.try_emplace({context, source, comment, count});
    if (isNew) {
        translate(context, joined({source, comment ? comment : ""}, "\4").c_str(), count);
        entry->second = takeInput();
    }
    return entry->second;
}

} // namespace

std::string takeInput() {
    return std::exchange(buffers().input, {});
}

const char* output(std::string bytes) {
    buffers().output = std::move(bytes);
    return buffers().output.data();
}

std::string plainOnPage(const std::string& text) {
    return comparableText(text, {convertedByPage<foldCase>, convertedByPage<toNfc>});
}

void translateOnPage() {
    translator() = {translatedByPage, [](int number) {
                        tenths(number);
                        return takeInput();
                    }};
}

} // namespace cardmatch

extern "C" {

/// Where to write so many bytes of input.
char* CARD_MATCH_EXPORT(input)(std::size_t size) {
    cardmatch::buffers().input.assign(size, '\0');
    return cardmatch::buffers().input.data();
}

std::size_t CARD_MATCH_EXPORT(outputSize)() {
    return cardmatch::buffers().output.size();
}
}
