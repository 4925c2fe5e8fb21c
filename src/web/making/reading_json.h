#pragma once

#include "json_fields.h"
#include "reading.h"

namespace cardmatch {

[[nodiscard]] Json optionsToJson(const ListOptions& options);
[[nodiscard]] ListOptions optionsFromJson(const Json& json);

/// A list as it was read, before its cards are made.
[[nodiscard]] Json readingToJson(const Reading& reading);

} // namespace cardmatch
