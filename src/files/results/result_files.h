#pragma once

#include "background_work.h"
#include "inbox.h"

#include <QStringList>

namespace cardmatch {

// What cannot be read is skipped, and nothing is thrown. Any thread may call these.

/// From files, and from folders, archives and mails with all that is in them.
[[nodiscard]] Inbox readResults(const QStringList& paths, const Cancelled& cancelled = {});
[[nodiscard]] Inbox readPastedResults(const std::string& text);

/// A quick look, to tell results and class books from what a deck is made of.
[[nodiscard]] bool areResults(const QStringList& paths);
[[nodiscard]] bool isPastedResult(const std::string& text);

} // namespace cardmatch
