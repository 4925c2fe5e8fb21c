#include "picture_source.h"

#include <QFileInfo>
#include <QImageReader>

namespace cardmatch {
namespace {

QImage readWithin(const QString& path, QSize room) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        room.transpose(); // The reader scales first, and then turns.
    }
    const QSize whole = reader.size();
    if (whole.width() > room.width() || whole.height() > room.height()) {
        reader.setScaledSize(whole.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read();
}

} // namespace

QString PictureSource::find(const QString& name) const {
    for (const QString& folder : folders_) {
        if (const QString path = folder + '/' + name; QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

QImage PictureSource::decode(const QString& path, QSize room) const {
    const QString key =
        QString("%1x%2 ").arg(QString::number(room.width()), QString::number(room.height())) + path;
    const QMutexLocker lock(&mutex_);
    if (const QImage* known = recent_.object(key)) {
        return *known;
    }
    const QImage image = readWithin(path, room);
    recent_.insert(key, new QImage(image)); // The cache owns it.
    return image;
}

} // namespace cardmatch
