#pragma once

#include "card_names.h"
#include "hint.h"
#include "record.h"

#include <QCoreApplication>
#include <QString>

namespace cardmatch {

class HintWords {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::HintWords)

public:
    /// Why "this card" is best, in one sentence. It names only cards that the game has shown.
    [[nodiscard]] static QString reason(const Hint& hint, const Record& record,
                                        const FaceNamer& nameOf);
};

} // namespace cardmatch
