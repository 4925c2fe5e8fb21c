#pragma once

#include "deck.h"

#include <QString>

namespace cardmatch {

/// Texts are alike if they differ only in letter case, spacing or how accents are encoded.
[[nodiscard]] Side textSide(const QString& text);

/// A prepared picture is named after its content, so pictures are alike if their files' names are.
/// The side keeps only that name, and so stays right wherever the file is moved.
[[nodiscard]] Side pictureSide(const QString& preparedPath, const QString& spokenName);

/// Whether a prepared picture could have this name. No such name leads out of a folder.
[[nodiscard]] bool isPictureName(const QString& name);

} // namespace cardmatch
