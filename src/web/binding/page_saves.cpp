#include "page_saves.h"

#include <algorithm>

namespace cardmatch {
namespace {

constexpr int savesVersion = 1;
constexpr auto bookStamp = "page";

using Trouble = PageSaves::Trouble;

/// For a part that could not be read. Each part has a version of its own.
Trouble troubleWith(std::string_view text) {
    return numberOf(member(parseJson(text), "version"), savesVersion + 1, INT32_MAX)
               ? Trouble::Newer
               : Trouble::Damaged;
}

} // namespace

PageSaves PageSaves::parse(std::string_view text, PlainText plain) {
    const Json json = parseJson(text);
    if (member(json, "version") != savesVersion) {
        return {.trouble = text.empty() ? Trouble::None : troubleWith(text)};
    }
    const std::string book = textOf(member(json, "records")).value_or("");
    auto [records, stamp] = RecordBook::parse(book);
    PageSaves saves{.current = textOf(member(json, "current")).value_or(""),
                    .choice = member(json, "choice"),
                    .records = std::move(records),
                    .trouble = stamp == bookStamp ? Trouble::None : troubleWith(book)};
    for (const Json& stored : member(json, "games")) {
        const std::string line = textOf(stored).value_or("");
        auto game = parseGame(line, plain).value;
        if (game && !game->finished && game->isPlayable()) {
            addLatest(saves.unfinished, std::move(*game));
        } else {
            saves.trouble = std::max(saves.trouble, troubleWith(line));
        }
    }
    return saves;
}

std::string PageSaves::keyOf(const SavedGame& game) {
    return game.id + ' ' + joinNumbers(game.record.flips, &Flip::place);
}

const SavedGame* PageSaves::find(std::string_view keyOrId) const {
    const auto found =
        std::ranges::find_if(unfinished.rbegin(), unfinished.rend(), [&](const SavedGame& game) {
            return game.id == keyOrId || keyOf(game) == keyOrId;
        });
    return found == unfinished.rend() ? nullptr : &*found;
}

std::string PageSaves::text() const {
    Json games = Json::array();
    for (const SavedGame& game : unfinished) {
        games.push_back(gameText(game));
    }
    return jsonText({{"version", savesVersion},
                     {"games", games},
                     {"current", current},
                     {"choice", choice},
                     {"records", records.text(bookStamp)}});
}

std::optional<Standing> PageSaves::enter(const SavedGame& game) {
    addLatest(unfinished, game);
    if (!game.finished) {
        return std::nullopt;
    }
    unfinished.pop_back();
    GameSummary summary = GameSummary::of(game);
    return records.enter(summary);
}

} // namespace cardmatch
