#pragma once

#include <QIcon>

namespace cardmatch {

/// The icon for title bars and task lists. It needs no installed file.
[[nodiscard]] QIcon programIcon();

} // namespace cardmatch
