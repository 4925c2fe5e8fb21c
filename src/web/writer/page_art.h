#pragma once

#include "built_in_art.h"

#include <QJsonObject>

// The window's cards as SVG documents, from the code that paints them there.

namespace cardmatch {

/// By PlayingCard::code().
[[nodiscard]] QJsonObject faceDrawings(BuiltInArt::Style style);

[[nodiscard]] QString cardBackDrawing();

/// It is square.
[[nodiscard]] QString deckBackDrawing();

} // namespace cardmatch
