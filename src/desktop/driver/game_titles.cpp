#include "game_titles.h"

#include <QDateTime>
#include <QLocale>

namespace cardmatch {

QString GameTitles::title(const Rules& rules) {
    if (rules.name == "pinochle") {
        return tr("Pinochle");
    }
    if (rules.name == "color") {
        return tr("Color");
    }
    if (rules.name == "double") {
        return tr("Double Deck");
    }
    return tr("Classic");
}

QString GameTitles::title(const Board& board) {
    const Rules* rules = findRules(board.gameName);
    return rules ? title(*rules) : QString::fromStdString(board.deckTitle);
}

QString GameTitles::board(const Board& board) {
    return board.isUsualSize ? title(board)
                             : tr("%1, %n pairs", nullptr, board.pairs).arg(title(board));
}

QString GameTitles::date(Date when) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(when.time_since_epoch().count()),
                              QLocale::ShortFormat);
}

QString GameTitles::time(Time length) {
    const std::chrono::hh_mm_ss parts(length);
    const auto twoDigits = [](auto part) {
        return QString::number(part.count()).rightJustified(2, '0');
    };
    const QString lead = parts.hours().count() > 0 ? QString::number(parts.hours().count()) + ':' +
                                                         twoDigits(parts.minutes())
                                                   : QString::number(parts.minutes().count());
    return lead + ':' + twoDigits(parts.seconds());
}

QString GameTitles::goal(const CardSource& source) {
    if (source.deck()) {
        return tr("Find two cards that belong together.");
    }
    switch (source.rules()->matchBy) {
    case MatchBy::RankAndSuit:
        return tr("Find two cards of the same rank and suit.");
    case MatchBy::RankAndColor:
        return tr("Find two cards of the same rank and color.");
    case MatchBy::Rank:
        break;
    }
    return tr("Find two cards of the same rank.");
}

} // namespace cardmatch
