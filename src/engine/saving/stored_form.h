#pragma once

#include <optional>

namespace cardmatch {

/// What was made of the text of one stored object.
template <typename Value>
struct Parsed {
    std::optional<Value> value; ///< Nothing if it is damaged or newer.
    bool isNewer = false;       ///< A later release wrote it, in a format of its own.
};

} // namespace cardmatch
