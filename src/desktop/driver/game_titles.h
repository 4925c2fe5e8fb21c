#pragma once

#include "game_clock.h"
#include "setup.h"

#include <QCoreApplication>
#include <QString>

namespace cardmatch {

/// The games as the window names and explains them.
class GameTitles {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::GameTitles)

public:
    [[nodiscard]] static QString title(const Rules& rules);

    /// Of the game or the deck.
    [[nodiscard]] static QString title(const Board& board);

    /// The title, with the size if it is not the usual one: "Classic, 6 pairs".
    [[nodiscard]] static QString board(const Board& board);

    /// In local time, in the short form of the player's language.
    [[nodiscard]] static QString date(Date when);

    /// "3:07", or "1:03:07".
    [[nodiscard]] static QString time(Time length);

    /// One sentence that says which cards match.
    [[nodiscard]] static QString goal(const CardSource& source);
};

} // namespace cardmatch
