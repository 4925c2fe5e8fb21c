#pragma once

#include "rules.h"

#include <QCoreApplication>
#include <QString>

namespace cardmatch {

/// The games as the window names and explains them.
class GameTitles {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::GameTitles)

public:
    [[nodiscard]] static QString title(const Rules& rules);

    /// One sentence that says which cards match.
    [[nodiscard]] static QString goal(const Rules& rules);
};

} // namespace cardmatch
