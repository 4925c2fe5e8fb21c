#pragma once

#include <cstdlib> // It defines __GLIBC__.

#ifdef __GLIBC__
#include <malloc.h>
#endif

// glibc keeps freed memory for the thread that allocated it, which an idle thread never needs
// again. Neither Qt nor the standard library can change that. Elsewhere these do nothing.

namespace cardmatch {

/// From now on, large blocks go back to the system as they are freed.
inline void limitRetainedMemory() {
#ifdef __GLIBC__
    constexpr int largeBlock = 4 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, largeBlock);
#endif
}

/// Gives back what many small freed blocks took. It walks the heap, so call it seldom.
inline void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace cardmatch
