#pragma once

#include "enlargement.h"
#include "input_events.h"
#include "json_fields.h"

namespace cardmatch {

// The values in the page's requests. What is missing or out of range takes its usual value.

[[nodiscard]] int countIn(const Json& request, const char* key);
[[nodiscard]] Time timeIn(const Json& request, const char* key);
[[nodiscard]] Extent extentIn(const Json& request);
[[nodiscard]] Target targetIn(const Json& request);
[[nodiscard]] Pointer pointerIn(const Json& request);
[[nodiscard]] Key keyIn(const Json& request);
[[nodiscard]] std::vector<Callout> calloutsIn(const Json& request);

[[nodiscard]] Json targetView(Target target);

/// How to set the texts that a request has measured.
[[nodiscard]] Json letteringsFor(const Json& request);

} // namespace cardmatch
