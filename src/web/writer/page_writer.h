#pragma once

#include "background_work.h"
#include "deck_folders.h"
#include "page_content.h"
#include "page_files.h"

namespace cardmatch {

inline constexpr QLatin1String pageSuffix(".html");
inline constexpr QLatin1String packageSuffix(".zip");

struct PageRequest : PageOptions {
    DeckFolders folders;
    QString staging; ///< That of a draft, or empty.
};

[[nodiscard]] PageContent pageContentOf(const PageRequest& request);

/// Writes the game as one web page, or a package of it, and returns its size. Throws FileError,
/// also for a page of more than `mostBytes`. If it fails or is cancelled, the file is as it was. It
/// needs a QGuiApplication, and may run on any thread.
qint64 writePage(const PageRequest& request, const PageFiles& files, const QString& path,
                 const Cancelled& cancelled = {}, qint64 mostBytes = mostPageBytes);

/// The page alone. That of a site has a `siteHead`, which links to the site's other files.
[[nodiscard]] QByteArray pageOf(const PageRequest& request, const PageFiles& files,
                                const std::string& siteHead, const Cancelled& cancelled = {},
                                qint64 mostBytes = mostPageBytes);

/// A zlib stream.
[[nodiscard]] QByteArray deflated(const QByteArray& bytes);

/// Whether a browser would take a file of this name for a page.
[[nodiscard]] inline bool isPagePath(const QString& path) {
    return path.endsWith(pageSuffix, Qt::CaseInsensitive);
}

[[nodiscard]] inline bool isPackagePath(const QString& path) {
    return path.endsWith(packageSuffix, Qt::CaseInsensitive);
}

/// Such as "240 kB" or "3.1 MB".
[[nodiscard]] QString pageSizeText(qint64 bytes);

} // namespace cardmatch
