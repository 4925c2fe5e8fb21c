#include "memory_budget.h"

#include "picture_limits.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cardmatch {

MemoryBudget::MemoryBudget(qint64 bytes) : total_(bytes) {
#ifdef __GLIBC__
    // Left alone, glibc lets each thread keep up to 64 MiB of what it has freed.
    mallopt(M_MMAP_THRESHOLD, 4 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 4 * mebibyte);
#endif
}

MemoryBudget::Claim::Claim(MemoryBudget& budget, qint64 bytes, const std::stop_token& stop)
    : budget_(budget), bytes_(std::min(bytes, budget.total_)) {
    std::unique_lock lock(budget_.mutex_);
    budget_.freed_.wait(lock, stop, [this] { return budget_.claimed_ + bytes_ <= budget_.total_; });
    budget_.claimed_ += bytes_;
}

MemoryBudget::Claim::~Claim() {
    const std::scoped_lock lock(budget_.mutex_);
    budget_.claimed_ -= bytes_;
    budget_.freed_.notify_all();
}

} // namespace cardmatch
