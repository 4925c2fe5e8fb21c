#include "game_titles.h"

namespace cardmatch {

QString GameTitles::title(const Rules& rules) {
    if (rules.name == "pinochle") {
        return tr("Pinochle");
    }
    return tr("Classic");
}

QString GameTitles::goal(const Rules& rules) {
    switch (rules.matchBy) {
    case MatchBy::RankAndSuit:
        return tr("Find two cards of the same rank and suit.");
    case MatchBy::Rank:
        break;
    }
    return tr("Find two cards of the same rank.");
}

} // namespace cardmatch
