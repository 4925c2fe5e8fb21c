#pragma once

#include "deck_import.h"

namespace cardmatch {

/// The part of importDeck() for a list, with no id yet. A cell may name a file in or under
/// `folder`, which is empty for a pasted list. If it is cancelled, the result is not to be used.
[[nodiscard]] Import importList(WordList list, const QString& folder, const Staging& staging,
                                const PictureProgress& progress, const Cancelled& cancelled);

} // namespace cardmatch
