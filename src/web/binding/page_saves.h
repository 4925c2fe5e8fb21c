#pragma once

#include "game_controller.h"
#include "json_fields.h"

namespace cardmatch {

/// All that a page keeps of its games, as one text: see docs/reference/web-page.md.
struct PageSaves {
    enum class LoadError { None, Damaged, Newer };

    std::vector<SavedGame> unfinished; ///< Oldest first.
    std::vector<SavedGame> openings;   ///< Games that have shown cards, but have no guess yet.
    std::string current;               ///< The id of the game that was on the table.
    Json choice;                       ///< What to deal if that game is not among them.
    std::vector<Player> seats;         ///< Who last sat where, also beyond the present players.
    WinTally tally;
    PersonalRecords records;
    LoadError loadError = LoadError::None;

    /// Keeps whatever is sound. An empty text is a first visit.
    [[nodiscard]] static PageSaves parse(std::string_view text, PlainText plain);
    [[nodiscard]] std::string text() const;

    /// Two tabs that go on from one game share its id, but not this.
    [[nodiscard]] static std::string keyOf(const SavedGame& game);

    /// The latest game or opening with this key or id, or null.
    [[nodiscard]] const SavedGame* find(std::string_view keyOrId) const;

    /// Takes in the records and the unfinished games of a backup.
    void add(const PageSaves& backup);

    /// Returns the standing of a game that is finished.
    std::optional<Standing> enter(const SavedGame& game);
};

} // namespace cardmatch
