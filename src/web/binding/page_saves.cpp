#include "page_saves.h"

namespace cardmatch {
namespace {

constexpr int savesVersion = 1;
constexpr auto recordsFingerprint = "page";

using LoadError = PageSaves::LoadError;

/// For a part that could not be read. Each part has a version of its own.
LoadError loadErrorOf(std::string_view text) {
    return numberOf(member(parseJson(text), "version"), savesVersion + 1, INT32_MAX)
               ? LoadError::Newer
               : LoadError::Damaged;
}

WinTally tallyFromJson(const Json& json) {
    constexpr int most = 1'000'000;
    const auto wins = splitNumbers(member(json, "wins"), most);
    return {playersFromJson(member(json, "players")),
            {wins.begin(), wins.end()},
            static_cast<int>(numberOf(member(json, "games"), 0, most).value_or(0))};
}

Json textsOf(std::span<const SavedGame> games) {
    Json texts = Json::array();
    for (const SavedGame& game : games) {
        texts.push_back(gameText(game));
    }
    return texts;
}

} // namespace

PageSaves PageSaves::parse(std::string_view text, PlainText plain) {
    const Json json = parseJson(text);
    if (member(json, "version") != savesVersion) {
        return {.loadError = text.empty() ? LoadError::None : loadErrorOf(text)};
    }
    const std::string recordsText = memberText(json, "records");
    auto [records, fingerprint] = PersonalRecords::parse(recordsText);
    PageSaves saves{.current = memberText(json, "current"),
                    .choice = member(json, "choice"),
                    .seats = playersFromJson(member(json, "seats")),
                    .tally = tallyFromJson(member(json, "tally")),
                    .records = std::move(records),
                    .loadError = fingerprint == recordsFingerprint ? LoadError::None
                                                                   : loadErrorOf(recordsText)};
    for (const char* list : {"games", "openings"}) {
        for (const Json& stored : member(json, list)) {
            const std::string line = textOf(stored).value_or("");
            const auto game = parseGame(line, plain, 0).value;
            if (game && !game->finished && game->isPlayable()) {
                saves.enter(*game);
            } else {
                saves.loadError = std::max(saves.loadError, loadErrorOf(line));
            }
        }
    }
    return saves;
}

std::string PageSaves::keyOf(const SavedGame& game) {
    return game.id + ' ' + joinNumbers(game.record.flips, &Flip::place);
}

const SavedGame* PageSaves::find(std::string_view keyOrId) const {
    const SavedGame* latest = nullptr;
    for (const auto* list : {&openings, &unfinished}) {
        for (const SavedGame& game : *list) {
            latest = game.id == keyOrId || keyOf(game) == keyOrId ? &game : latest;
        }
    }
    return latest;
}

std::string PageSaves::text() const {
    return jsonText({{"version", savesVersion},
                     {"games", textsOf(unfinished)},
                     {"openings", textsOf(openings)},
                     {"seats", playersToJson(seats)},
                     {"tally",
                      {{"players", playersToJson(tally.players)},
                       {"wins", joinNumbers(tally.wins, std::identity())},
                       {"games", tally.games}}},
                     {"current", current},
                     {"choice", choice},
                     {"records", records.text(recordsFingerprint)}});
}

void PageSaves::add(const PageSaves& backup) {
    records.add(backup.records);
    for (const SavedGame& game : backup.unfinished) {
        if (find(game.id) == nullptr) {
            enter(game);
        }
    }
}

std::optional<Standing> PageSaves::enter(const SavedGame& game) {
    std::erase_if(openings, [&](const SavedGame& opening) { return game.continues(opening); });
    addLatest(game.record.guesses() == 0 ? openings : unfinished, game);
    if (!game.finished) {
        return std::nullopt;
    }
    unfinished.pop_back();
    GameSummary summary = GameSummary::of(game);
    return records.enter(summary);
}

} // namespace cardmatch
