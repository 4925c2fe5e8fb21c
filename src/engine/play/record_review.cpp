#include "record_review.h"

#include "game.h"

namespace cardmatch {
namespace {

Table tableAtStart(const Record& record) {
    Game game(record.deal, record.setup.seating());
    if (record.firstLook) {
        game.showAll();
    }
    return game.table();
}

std::vector<Turned> cardsTurnedIn(const Record& record) {
    std::vector<Turned> cards;
    cards.reserve(record.flips.size());
    for (const Flip& flip : record.flips) {
        cards.push_back({flip.place, record.deal.cards.at(flip.place)});
    }
    return cards;
}

} // namespace

Knowledge knowledgeOf(const Record& record) {
    Knowledge knowledge(tableAtStart(record));
    for (const Turned& turned : cardsTurnedIn(record)) {
        knowledge.observe(turned);
    }
    return knowledge;
}

double parOf(const Record& record, SolverCache& solvers) {
    return parOf(tableAtStart(record), solvers);
}

Review reviewOf(const Record& record, SolverCache& solvers) {
    return reviewGame(tableAtStart(record), cardsTurnedIn(record), solvers);
}

} // namespace cardmatch
