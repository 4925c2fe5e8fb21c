#include "game_titles.h"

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

QString GameTitles::board(const Setup& setup) {
    const QString game =
        setup.deck ? QString::fromStdString(setup.deck->title()) : title(setup.rules());
    return setup.pairCount() == (setup.deck ? usualDeckPairs : setup.usualPairs())
               ? game
               : tr("%1, %n pairs", nullptr, setup.pairCount()).arg(game);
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

QString GameTitles::goal(const Setup& setup) {
    return setup.deck ? tr("Find two cards that belong together.") : goal(setup.rules());
}

QString GameTitles::goal(const Rules& rules) {
    switch (rules.matchBy) {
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
