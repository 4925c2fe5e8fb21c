// The ListHost of a browser: see src/web/app/list_host.ts.

#include "bridge.h"
#include "cell_text.h"
#include "list_host.h"
#include "maker.h"

extern "C" {
void CARD_MATCH_IMPORT(match)(const char* pattern, std::size_t patternSize, const char* text,
                              std::size_t size, bool all);
void CARD_MATCH_IMPORT(toNfd)(const char* text, std::size_t size);
void CARD_MATCH_IMPORT(decode)(const char* bytes, std::size_t size, const char* encoding);
int CARD_MATCH_IMPORT(parse)(const char* bytes, std::size_t size, bool isXml);
void CARD_MATCH_IMPORT(tokens)(int document);
}

namespace cardmatch {
namespace {

/// Each text and each row of them ends in a code that is no character.
std::vector<Texts> takeRows() {
    std::vector<Texts> rows;
    for (const std::string& row : split(takeInput(), "\uFFFE")) {
        rows.push_back(split(row, "\uFFFF"));
        rows.back().pop_back();
    }
    rows.pop_back();
    return rows;
}

/// Fetches many tokens at a time, since each call to the page has a cost.
template <bool IsXml>
Markup parsedByBrowser(std::string bytes) { // NOLINT(*-value-param): ListHost gives the type.
    const int document = parse(bytes.data(), bytes.size(), IsXml);
    return [document, rows = std::vector<Texts>(), next = std::size_t()]() mutable {
        if (next >= rows.size()) {
            tokens(document);
            rows = takeRows();
            next = 0;
        }
        if (rows.empty()) {
            return MarkupToken();
        }
        Texts& row = rows[next++];
        MarkupToken token{static_cast<MarkupToken::Kind>(row[0][0] - '0'), std::move(row[1])};
        for (std::size_t index = 2; index + 1 < row.size(); index += 2) {
            token.attributes.emplace_back(std::move(row[index]), std::move(row[index + 1]));
        }
        return token;
    };
}

std::optional<DecodedText> decodedByBrowser(std::string_view bytes,
                                            const std::optional<std::string>& encoding) {
    decode(bytes.data(), bytes.size(), encoding.value_or("").c_str());
    const std::vector<Texts> rows = takeRows();
    return rows.empty() ? std::nullopt
                        : std::optional(DecodedText{rows[0][0], rows[0][1], !rows[0][2].empty()});
}

} // namespace

void useBrowserForLists() {
    listHost() = {.match =
                      [](std::string_view pattern, std::string_view text, bool all) {
                          match(pattern.data(), pattern.size(), text.data(), text.size(), all);
                          return takeRows();
                      },
                  .plain = plainOnPage,
                  .decompose =
                      [](const std::string& text) {
                          toNfd(text.data(), text.size());
                          return takeInput();
                      },
                  .decode = decodedByBrowser,
                  .parseXml = parsedByBrowser<true>,
                  .parseHtml = parsedByBrowser<false>};
}

} // namespace cardmatch
