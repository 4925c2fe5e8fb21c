#include "card_names.h"

#include "card_face.h"

#include <array>

namespace cardmatch {

QString CardNames::playingCard(Face face) {
    static constexpr std::array ranks{QT_TR_NOOP("two"),   QT_TR_NOOP("three"), QT_TR_NOOP("four"),
                                      QT_TR_NOOP("five"),  QT_TR_NOOP("six"),   QT_TR_NOOP("seven"),
                                      QT_TR_NOOP("eight"), QT_TR_NOOP("nine"),  QT_TR_NOOP("ten"),
                                      QT_TR_NOOP("jack"),  QT_TR_NOOP("queen"), QT_TR_NOOP("king"),
                                      QT_TR_NOOP("ace")};
    static constexpr std::array suits{QT_TR_NOOP("%1 of clubs"), QT_TR_NOOP("%1 of diamonds"),
                                      QT_TR_NOOP("%1 of hearts"), QT_TR_NOOP("%1 of spades")};
    const PlayingCard card = playingCardOf(face);
    const int rank = static_cast<int>(card.rank()) - static_cast<int>(PlayingCard::Rank::Two);
    return tr(suits.at(static_cast<int>(card.suit()))).arg(tr(ranks.at(rank)));
}

FaceNamer CardNames::inSentences(FaceNamer nameOf, const CardSource& source) {
    if (source.rules()) {
        return nameOf;
    }
    //: It takes the place of "queen of hearts" in "You turned the queen of hearts."
    return [nameOf = std::move(nameOf)](Face face) { return tr("card “%1”").arg(nameOf(face)); };
}

QString CardNames::place(const Grid& grid, Place place) {
    const Cell cell = grid.cellOf(place);
    return tr("Row %1, column %2")
        .arg(QString::number(cell.row + 1), QString::number(cell.column + 1));
}

QString CardNames::spot(const Table& table, Place place, const FaceNamer& nameOf) {
    const QString where = CardNames::place(table.grid, place);
    const Spot& spot = table.spots.at(place);
    switch (spot.status) {
    case Status::Open:
        //: A place, then the card that shows there.
        return tr("%1, %2").arg(where, nameOf(spot.card->face));
    case Status::Matched:
        return tr("%1, %2, matched").arg(where, nameOf(spot.card->face));
    case Status::Empty:
        return tr("%1, empty").arg(where);
    case Status::FaceDown:
        break;
    }
    return tr("%1, face down").arg(where);
}

} // namespace cardmatch
