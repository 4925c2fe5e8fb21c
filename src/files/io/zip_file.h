#pragma once

#include "atomic_file.h"

#include <QMap>

namespace cardmatch {

/// Reads entries of a zip archive into memory. It never writes a file, so a name in the archive
/// cannot lead anywhere. Every failure is a FileError.
class ZipReader {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ZipReader)

public:
    explicit ZipReader(const QString& path);

    [[nodiscard]] bool contains(const QString& name) const { return entries_.contains(name); }
    [[nodiscard]] QStringList names() const { return entries_.keys(); }

    /// Stops at `limit` bytes, whatever size the archive claims.
    [[nodiscard]] QByteArray read(const QString& name, qsizetype limit);

private:
    void require(bool isSound) const;

    QString fileName_;
    std::unique_ptr<void, int (*)(void*)> archive_;
    QMap<QString, quint64> entries_; ///< Where each is in the archive's directory.
};

/// Writes a zip archive, which replaces the file only at finish(). Every failure is a WriteError.
class ZipWriter {
public:
    explicit ZipWriter(const QString& path);

    void add(const QString& name, const QByteArray& content, bool compress);
    void finish();

private:
    void require(bool succeeded) const;

    AtomicFile file_;
    std::unique_ptr<void, int (*)(void*)> archive_;
};

} // namespace cardmatch
