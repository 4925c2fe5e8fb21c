#pragma once

#include "background_work.h"
#include "file_error.h"

namespace cardmatch {

struct FoundPictures {
    QStringList files;  ///< Absolute paths, in an order that is the same on every computer.
    QStringList sounds; ///< Likewise, of the files that are named like sounds.
    std::vector<std::pair<QString, QString>> skipped; ///< Where each is, and why.
};

/// Looks through files, folders and their subfolders. Hidden and system files are ignored, and
/// whatever else is no picture or sound is listed as skipped. Throws FileError if there are too
/// many of either. Once cancelled, it returns what it has.
[[nodiscard]] FoundPictures findPictures(const QStringList& filesAndFolders,
                                         const Cancelled& cancelled = {});

} // namespace cardmatch
