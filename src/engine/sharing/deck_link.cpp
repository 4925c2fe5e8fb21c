#include "deck_link.h"

#include "json_fields.h"
#include "saved_deck.h"
#include "text.h"

#include <cctype>

namespace cardmatch::deck_link {
namespace {

constexpr char version = '1';

// Without it, a messenger would drop a last - or _ as punctuation.
constexpr char closingLetter = 'Z';

// ASCII's own separators, so that a card's tabs and line ends need no escaping.
constexpr auto betweenFields = "\x1F";
constexpr auto betweenRecords = "\x1E";
constexpr auto readAloudMark = "!";

bool isField(const std::string& text) {
    return text.find(betweenFields) == std::string::npos &&
           text.find(betweenRecords) == std::string::npos;
}

bool isOnlyWords(const Pair& pair) {
    return std::ranges::all_of(std::array{&pair.first, &pair.second}, [](const Side* side) {
        return side->kind == Side::Kind::Text && side->sound.empty() && isField(side->text);
    });
}

} // namespace

Link contentOf(const PageOptions& options) {
    const Deck* deck = options.source.deck() ? &options.source.deck()->whole() : nullptr;
    if (deck == nullptr || !isField(deck->title) ||
        !std::ranges::all_of(deck->pairs, isOnlyWords)) {
        return {.fault = Fault::NotWords};
    }
    Json start = parseJson(options.text());
    start.erase("source");
    std::string text = deck->id + betweenFields + deck->title + betweenFields + jsonText(start);
    for (const auto& [language, readsAloud] : deck->voices) {
        text += betweenFields + language + (readsAloud ? readAloudMark : "");
    }
    for (const auto& [first, second, id] : deck->pairs) {
        text += betweenRecords + first.text + betweenFields + second.text;
        text += id.empty() ? "" : betweenFields + id;
    }
    return text.size() > mostTextBytes ? Link{.fault = Fault::TooLong} : Link{text};
}

bool isAddress(std::string_view address) {
    const std::size_t host = address.starts_with("https://") ? 8 : 7;
    return (host == 8 || address.starts_with("http://")) && address.size() > host &&
           address[host] != '/' && address[host] != '#' &&
           std::ranges::all_of(address, [](unsigned char byte) { return byte > ' '; });
}

Link linkOf(std::string_view address, const std::string& packed) {
    if (!isAddress(address)) {
        return {.fault = Fault::BadAddress};
    }
    const std::string link =
        std::string(address.substr(0, address.find('#'))) + '#' + version + packed + closingLetter;
    return link.size() > longest ? Link{.fault = Fault::TooLong} : Link{link};
}

Link packedIn(std::string_view fragment) {
    const auto isSpelled = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '-' || byte == '_';
    };
    const std::string_view whole(fragment.begin(), std::ranges::find_if_not(fragment, isSpelled));
    if (!whole.starts_with(version)) {
        return {.fault = whole > "1" ? Fault::Newer : Fault::Cut};
    }
    if (whole.size() > longest || !whole.ends_with(closingLetter)) {
        return {.fault = Fault::Cut};
    }
    return {std::string(whole.substr(1, whole.size() - 2))};
}

std::optional<PageOptions> read(std::string_view content, PlainText plain) {
    if (content.size() > mostTextBytes) {
        return std::nullopt;
    }
    const Texts records = split(content, betweenRecords);
    Texts head = split(records.front(), betweenFields);
    head.resize(5);
    Json json{{"id", head[0]}, {"title", head[1]}, {"pairs", Json::array()}};
    for (const std::string& voice : {head[3], head[4]}) {
        json["voices"].push_back({{"language", split(voice, readAloudMark).front()},
                                  {"readAloud", voice.ends_with(readAloudMark)}});
    }
    for (const std::string& record : std::span(records).subspan(1)) {
        json["pairs"].push_back(split(record, betweenFields));
    }
    auto deck = deckFromJson(json, plain);
    if (!deck || !isDeckId(deck->id) || largestBoard(*deck) < fewestPairs) {
        return std::nullopt;
    }
    PageOptions options = PageOptions::parse(head[2], SharedDeck(std::move(*deck)));
    options.isInPackage = false; // No link may report a score to a platform.
    return options;
}

} // namespace cardmatch::deck_link
