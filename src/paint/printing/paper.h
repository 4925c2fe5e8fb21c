#pragma once

#include <QLocale>
#include <QPageSize>

namespace cardmatch {

/// Letter or A4, whichever is sold there.
[[nodiscard]] QPageSize::PageSizeId paperOf(QLocale::Territory territory);

/// The paper of the user's locale.
[[nodiscard]] QPageSize::PageSizeId usualPaper();

} // namespace cardmatch
