#include "heap.h"

#include <cstdlib> // It defines __GLIBC__.

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cardmatch {

void limitRetainedMemory() {
#ifdef __GLIBC__
    constexpr int largeBlock = 4 << 20;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, largeBlock);
#endif
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace cardmatch
