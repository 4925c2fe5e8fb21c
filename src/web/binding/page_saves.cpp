#include "page_saves.h"

namespace cardmatch {
namespace {

constexpr int savesVersion = 1;
constexpr auto bookStamp = "page";

} // namespace

PageSaves PageSaves::parse(std::string_view text, PlainText plain) {
    if (text.empty()) {
        return {};
    }
    const auto [saves, isNewer] =
        parseVersioned<PageSaves>(text, savesVersion, [plain](const Json& json) {
            auto [records, stamp] = RecordBook::parse(textOf(member(json, "records")).value_or(""));
            PageSaves read{.current = textOf(member(json, "current")).value_or(""),
                           .choice = member(json, "choice"),
                           .records = std::move(records),
                           .trouble = stamp == bookStamp ? Trouble::None : Trouble::Damaged};
            for (const Json& line : member(json, "games")) {
                auto game = parseGame(textOf(line).value_or(""), plain).value;
                if (game && !game->finished && game->isPlayable()) {
                    addLatest(read.unfinished, std::move(*game));
                } else {
                    read.trouble = Trouble::Damaged;
                }
            }
            return std::optional(std::move(read));
        });
    return saves.value_or(PageSaves{.trouble = isNewer ? Trouble::Newer : Trouble::Damaged});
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
