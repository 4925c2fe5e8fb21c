#pragma once

#include "sheet.h"

namespace cardmatch {

/// Reads text of any of the formats. The options' separators are no longer names.
[[nodiscard]] Sheet readListText(QString text, const QString& source, const ListOptions& options);

} // namespace cardmatch
