#include "player_titles.h"

namespace cardmatch {

QStringList PlayerTitles::names(std::span<const Player> players) {
    QStringList plain;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        plain.append(name(players[seat], seat));
    }
    QStringList distinct = plain;
    for (Seat seat = 0; seat < plain.size(); ++seat) {
        if (plain.count(plain[seat]) > 1) {
            //: A name that two players share, then the number of the seat.
            distinct[seat] = tr("%1 %2").arg(plain[seat], QString::number(seat + 1));
        }
    }
    return distinct;
}

QString PlayerTitles::unnamed(Seat seat) {
    return tr("Player %1").arg(seat + 1);
}

QString PlayerTitles::computer(Level level) {
    switch (level) {
    case Level::Random:
        return tr("Random computer");
    case Level::Easy:
        return tr("Easy computer");
    case Level::Medium:
        return tr("Medium computer");
    case Level::Hard:
        return tr("Hard computer");
    case Level::Greedy:
        return tr("Greedy computer");
    case Level::Perfect:
        break;
    }
    return tr("Perfect computer");
}

QString PlayerTitles::manner(Level level) {
    switch (level) {
    case Level::Random:
        return tr("remembers nothing");
    case Level::Easy:
        return tr("for small children");
    case Level::Medium:
        return tr("forgets often");
    case Level::Hard:
        return tr("forgets little");
    case Level::Greedy:
        return tr("never forgets");
    case Level::Perfect:
        break;
    }
    return tr("never forgets, and plans");
}

QString PlayerTitles::score(const QString& name, int pairs) {
    return tr("%1: %n pair(s)", nullptr, pairs).arg(name);
}

QString PlayerTitles::name(const Player& player, Seat seat) {
    if (player.computer) {
        return computer(*player.computer);
    }
    const QString given = QString::fromStdString(player.name).simplified();
    return given.isEmpty() ? unnamed(seat) : given;
}

} // namespace cardmatch
