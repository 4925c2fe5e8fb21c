#pragma once

#include "deck_link.h"
#include "page_writer.h"

namespace cardmatch {

/// Whether it names a folder for a site, by its last slash.
[[nodiscard]] inline bool isSitePath(const QString& path) {
    return path.endsWith('/');
}

/// The names of all the files of a site.
[[nodiscard]] QStringList siteFiles();

/// Writes the page with what lets a browser install it, and start it with no network. Returns the
/// size of it all. It replaces only an earlier site of its own, and otherwise throws FileError.
qint64 writeSite(const PageRequest& request, const PageFiles& files, const QString& folder);

/// The link to a deck of words on the site at `address`.
[[nodiscard]] deck_link::Link linkTo(const PageOptions& options, const QString& address);

} // namespace cardmatch
