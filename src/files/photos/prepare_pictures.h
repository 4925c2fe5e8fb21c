#pragma once

#include "background_work.h"
#include "decoder.h"

#include <QThread>

// A prepared picture is a JPEG or PNG file that is ready for a card: upright, sRGB, no longer than
// longestPreparedSide, without metadata, and named after a hash of the original's content.
//
// SVG needs a QGuiApplication, which may be offscreen. All else works under a QCoreApplication.

namespace cardmatch {

/// What became of one file. Exactly one of `file` and `problem` is empty.
struct PreparedPicture {
    QString source;
    QString file;    ///< The same for originals with the very same bytes.
    QString problem; ///< Why it was skipped, to follow its name.
};

/// Called after each picture, on any of the working threads, but by one at a time.
using PictureProgress = std::function<void(int done, int total)>;

/// Gives a result for each file, in order, or none at all if it was cancelled. `outFolder` is made
/// if need be; pictures that it already holds are used again, and the caller clears it after it is
/// cancelled or fails. Throws FileError if it cannot write there, or for too many files.
///
/// It blocks. Do not call it from QThreadPool::globalInstance(), which QImage needs for itself.
[[nodiscard]] std::vector<PreparedPicture> preparePictures(const QStringList& files,
                                                           const QString& outFolder,
                                                           const PictureProgress& progress = {},
                                                           const Cancelled& cancelled = {},
                                                           int cores = QThread::idealThreadCount());

/// Prepares a pasted picture, and returns its path. Every failure is a FileError.
[[nodiscard]] QString preparePicture(const QImage& image, const QString& outFolder);

/// Fits a picture within a square, with 32 bits a pixel and no metadata.
[[nodiscard]] QImage downscaled(QImage image, int longestSide);

/// Whether bytes from elsewhere have the format and size of a prepared picture. It decodes
/// nothing.
[[nodiscard]] bool isPreparedPicture(const QByteArray& bytes);

/// Whether a prepared picture could have this file name. Such a name leads out of no folder.
[[nodiscard]] bool isPreparedPictureName(const QString& name);

} // namespace cardmatch
