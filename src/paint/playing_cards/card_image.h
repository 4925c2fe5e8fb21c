#pragma once

#include "card_art.h"

#include <QImage>

#include <optional>

namespace cardmatch {

/// A face, or without one the back, drawn to fill this many pixels.
[[nodiscard]] QImage cardImage(const CardArt& art, std::optional<Face> face, QSize pixels);

/// The largest size with the art's proportions that fits in `room`. It is never empty.
[[nodiscard]] QSize cardSizeWithin(const CardArt& art, QSize room);

} // namespace cardmatch
