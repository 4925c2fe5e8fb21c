#pragma once

// glibc keeps freed memory for the thread that allocated it, which an idle thread never needs
// again. Neither Qt nor the standard library can change that. Elsewhere these do nothing.

namespace cardmatch {

/// From now on, large blocks go back to the system as they are freed.
void limitRetainedMemory();

/// Gives back what many small freed blocks took. It walks the heap, so call it seldom.
void releaseFreedMemory();

} // namespace cardmatch
