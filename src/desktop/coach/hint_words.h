#pragma once

#include "card_names.h"
#include "game_controller.h"

#include <QCoreApplication>
#include <QString>

namespace cardmatch {

class HintWords {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::HintWords)

public:
    /// Why "this card" is best, in one sentence. It names only cards that the game has shown.
    [[nodiscard]] static QString reason(const GivenHint& given, const FaceNamer& nameOf);

    [[nodiscard]] static QString refusal(HintRefusal refusal);
};

} // namespace cardmatch
