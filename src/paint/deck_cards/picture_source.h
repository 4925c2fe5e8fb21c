#pragma once

#include <QCache>
#include <QImage>
#include <QMutex>
#include <QStringList>

namespace cardmatch {

/// Finds and decodes a deck's pictures. Several threads may use it at once.
class PictureSource {
public:
    /// It remembers the last `kept` pictures. A PDF holds once what is given the same QImage.
    explicit PictureSource(QStringList folders, int kept = 1)
        : folders_(std::move(folders)), recent_(kept) {}

    /// The file in the first folder that has it, or an empty path.
    [[nodiscard]] QString find(const QString& name) const;

    /// The whole picture, upright and no larger than `room`. It is null if it cannot be read.
    [[nodiscard]] QImage decode(const QString& path, QSize room) const;

private:
    QStringList folders_;
    mutable QMutex mutex_;
    mutable QCache<QString, QImage> recent_;
};

} // namespace cardmatch
