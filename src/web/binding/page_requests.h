#pragma once

#include "enlargement.h"
#include "json_fields.h"
#include "pace.h"

namespace cardmatch {

// The values in the page's requests. What is missing or out of range takes its usual value.

[[nodiscard]] int countIn(const Json& request, const char* key);
[[nodiscard]] Time timeIn(const Json& request, const char* key);
[[nodiscard]] Cursor::Move moveNamed(const Json& name);
[[nodiscard]] std::vector<Callout> calloutsIn(const Json& request);

[[nodiscard]] Pace paceOf(const Json& settings);

/// The same keys, for the page to show what is in force.
[[nodiscard]] Json paceView(const Pace& pace);

} // namespace cardmatch
