#pragma once

namespace cardmatch {

/// Gives the windows their icon a moment from now, so that the first frame does not wait for it.
void setProgramIconSoon();

} // namespace cardmatch
