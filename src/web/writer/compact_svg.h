#pragma once

#include <QString>

namespace cardmatch {

/// The same picture as a document from QSvgGenerator, in a fraction of its size. Paths are rounded
/// to a tenth of a unit. It keeps shapes and gradients, and is not for text or images.
[[nodiscard]] QString compactSvg(const QByteArray& generated);

} // namespace cardmatch
