#pragma once

#include "deck.h"

#include <QWidget>

namespace cardmatch {

/// Lists the pairs that were missed, and shows the pictures among them, whose names may say
/// little. Its accessible name is the whole list as a sentence.
[[nodiscard]] QWidget* createMissedPairsView(const std::vector<Pair>& pairs,
                                             const QStringList& mediaFolders, QWidget* parent);

} // namespace cardmatch
