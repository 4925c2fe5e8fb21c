#pragma once

#include "deck.h"

#include <QString>

namespace cardmatch {

/// Texts are alike if they differ only in letter case, spacing or how accents are encoded.
[[nodiscard]] Side textSide(const QString& text);

/// A prepared picture is named after its content, so pictures are alike if their files' names are.
[[nodiscard]] Side pictureSide(const QString& preparedPath, const QString& spokenName);

} // namespace cardmatch
