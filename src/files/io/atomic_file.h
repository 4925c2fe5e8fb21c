#pragma once

#include "file_error.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace cardmatch {

/// A file or a folder could not be written. It is as it was before.
class WriteError final : public FileError {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::WriteError)

public:
    WriteError(const QString& path, const QString& reason)
        : FileError(tr("%1 could not be written (%2).").arg(path, reason)), path_(path),
          reason_(reason) {}

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QString& reason() const { return reason_; } ///< The system's.

private:
    QString path_;
    QString reason_;
};

/// Replaces a file in one step, at commit(), or leaves it alone. QSaveFile by itself commits after
/// a short write, and knows no reason for one.
class AtomicFile {
public:
    /// Throws WriteError.
    explicit AtomicFile(const QString& path);

    /// These two never throw, so that a C library can call them. check() tells of a failure.
    void write(QByteArrayView bytes);
    void seek(qint64 position);
    [[nodiscard]] qint64 position() const { return file_.pos(); }

    /// These two throw WriteError if anything has failed so far.
    void check() const;
    void commit();

private:
    QSaveFile file_;
    QString failure_;
};

/// An AtomicFile for content that is at hand. Throws WriteError.
void writeAtomically(const QString& path, QByteArrayView content);

/// Makes a folder and its parents, if need be. Throws WriteError.
void makeFolder(const QString& path);

} // namespace cardmatch
