#pragma once

#include "card_source.h"

#include <QCoreApplication>
#include <QString>

#include <functional>

namespace cardmatch {

/// Gives each face of a deck the name that is spoken for it.
using FaceNamer = std::function<QString(Face)>;

/// The words for cards and places.
class CardNames {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::CardNames)

public:
    /// "queen of hearts"
    [[nodiscard]] static QString playingCard(Face face);

    /// Names that can follow "the", even if the cards show any words: "card “good morning”".
    [[nodiscard]] static FaceNamer inSentences(FaceNamer nameOf, const CardSource& source);

    /// "Row 2, column 5"
    [[nodiscard]] static QString place(const Grid& grid, Place place);

    /// "Row 2, column 5, queen of hearts, matched"
    [[nodiscard]] static QString spot(const Table& table, Place place, const FaceNamer& nameOf);
};

} // namespace cardmatch
