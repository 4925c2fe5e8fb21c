#pragma once

#include "statistics.h"

#include <QStringList>

namespace cardmatch {

/// Every game, oldest first, as RFC 4180 CSV in UTF-8. The headings are not translated.
[[nodiscard]] QByteArray historyCsv(const GameHistory& history);

/// A cell that a spreadsheet reads as this text, and never as a formula.
[[nodiscard]] QString csvCell(QString text);

/// A row of such cells, with its line end.
[[nodiscard]] QByteArray csvLine(QStringList cells);

} // namespace cardmatch
