#pragma once

#include "setup.h"

#include <QCoreApplication>
#include <QStringList>

namespace cardmatch {

/// The players as the window names them. A name is plain text, and may hold any characters.
class PlayerTitles {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PlayerTitles)

public:
    /// By seat. Players who would share a name get their seat's number after it.
    [[nodiscard]] static QStringList names(std::span<const Player> players);

    /// What a person who gave no name is called.
    [[nodiscard]] static QString unnamed(Seat seat);

    /// "Easy computer".
    [[nodiscard]] static QString computer(Level level);

    /// A few words on how a level plays.
    [[nodiscard]] static QString manner(Level level);

    /// "Ann: 3 pairs".
    [[nodiscard]] static QString score(const QString& name, int pairs);

private:
    [[nodiscard]] static QString name(const Player& player, Seat seat);
};

} // namespace cardmatch
