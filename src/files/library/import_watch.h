#pragma once

#include <functional>
#include <stop_token>

namespace cardmatch {

/// How another thread follows an import.
struct ImportWatch {
    /// Called after each picture, on any thread, but by one at a time.
    std::function<void(int done, int total)> progress;
    std::stop_token stop;
};

} // namespace cardmatch
