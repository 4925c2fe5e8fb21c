#pragma once

#include "background_work.h"
#include "file_error.h"

#include <QStringList>

#include <vector>

namespace cardmatch {

struct FoundPictures {
    QStringList files;  ///< Absolute paths, in an order that is the same on every computer.
    QStringList sounds; ///< Likewise, of the files that are named like sounds.
    std::vector<Skipped> skipped;
};

/// Looks through files, folders and their subfolders. Hidden and system files are ignored, and
/// whatever else is no picture or sound is listed as skipped. Throws FileError past the limits in
/// picture_problem.h. Once cancelled, it returns what it has.
[[nodiscard]] FoundPictures findPictures(const QStringList& filesAndFolders,
                                         const Cancelled& cancelled = {});

/// Whether a file begins as a picture does. A file that is merely named like one counts too, so
/// that preparing it says what is wrong with it.
[[nodiscard]] bool looksLikePicture(const QString& path);

} // namespace cardmatch
