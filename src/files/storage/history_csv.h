#pragma once

#include "statistics.h"

#include <QStringList>

namespace cardmatch {

/// Every game, oldest first, as RFC 4180 CSV in UTF-8. The headings are not translated.
[[nodiscard]] QByteArray historyCsv(const GameHistory& history);

} // namespace cardmatch
