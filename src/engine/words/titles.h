#pragma once

#include "record.h"
#include "text.h"

namespace cardmatch {

/// The games as they are named and explained.
class GameTitles {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::GameTitles)

public:
    [[nodiscard]] static std::string title(const Rules& rules);

    /// Of the game or the deck.
    [[nodiscard]] static std::string title(const Board& board);

    /// The title, with the size if it is not the usual one: "Classic, 6 pairs".
    [[nodiscard]] static std::string board(const Board& board);

    /// That of its board, unless it is a deal of the day.
    [[nodiscard]] static std::string game(const Setup& setup);

    /// "Classic (Ann, Ben), after guess 12"
    [[nodiscard]] static std::string saved(const Record& record);

    /// "3:07", or "1:03:07".
    [[nodiscard]] static std::string time(Time length);

    /// One sentence that says which cards match.
    [[nodiscard]] static std::string goal(const CardSource& source);
};

/// The players as they are named. A name is plain text, and may hold any characters.
class PlayerTitles {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::PlayerTitles)

public:
    /// By seat. Players who would share a name get their seat's number after it.
    [[nodiscard]] static Texts names(std::span<const Player> players);

    /// What a person who gave no name is called.
    [[nodiscard]] static std::string unnamed(Seat seat);

    /// "Easy computer".
    [[nodiscard]] static std::string computer(Level level);

    /// A few words on how a level plays.
    [[nodiscard]] static std::string manner(Level level);

    [[nodiscard]] static std::string color(Color color);
    /// "Ann: 3 pairs".
    [[nodiscard]] static std::string score(const std::string& name, int pairs);

private:
    [[nodiscard]] static std::string name(const Player& player, Seat seat);
};

/// What is said of the deal of the day.
class DailyWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::DailyWords)

public:
    /// "Deal of the day 2027-01-31"
    [[nodiscard]] static std::string title(Day day);
    [[nodiscard]] static std::string streak(int days);

    /// A finished deal of the day, to be sent to friends. It gives away no card. A streak of zero
    /// is left out.
    [[nodiscard]] static std::string result(const Record& record, int days);
};

} // namespace cardmatch
