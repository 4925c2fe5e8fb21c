#pragma once

#include <QPainterPath>

#include <string_view>

namespace cardmatch {

/// Builds one of the deck's own shapes from a part of SVG's path notation: the commands M, L, Q, C
/// and Z, each written out, with whole numbers. Shapes are built for each use and never shared,
/// because painting a QPainterPath writes to caches inside it.
[[nodiscard]] QPainterPath pathFrom(std::string_view notation);

/// The shape together with its mirror image in the line x = 0.
[[nodiscard]] QPainterPath withMirrorImage(QPainterPath half);

} // namespace cardmatch
