#include "measurements.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>

#include <random>

namespace cardmatch {
namespace {

constexpr QSize cameraSize(4000, 3000);
constexpr int fewPhotos = 20;
constexpr int manyPhotos = 200;

QImage colorNoise(QSize size, std::mt19937& random) {
    QImage noise(size, QImage::Format_RGB32);
    std::generate_n(reinterpret_cast<QRgb*>(noise.bits()), size.width() * size.height(), [&] {
        // Mostly brightness, as in nature.
        const auto bits = static_cast<QRgb>(random());
        return 0xff000000 | (qAlpha(bits) * 3 / 4 * 0x010101U + (bits & 0x3f3f3f));
    });
    return noise;
}

/// Detail at every scale down to the sensor's grain, so that it is as long as a phone's JPEG and
/// as hard to decode. Every fourth is taken upright.
QByteArray photoLike(int number) {
    std::mt19937 random(number);
    QImage photo(cameraSize, QImage::Format_RGB32);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const auto& [grain, strength] :
         {std::pair{500, 1.0}, {60, 0.35}, {12, 0.2}, {4, 0.12}, {1, 0.08}}) {
        painter.setOpacity(strength);
        painter.drawImage(photo.rect(), colorNoise(cameraSize / grain, random));
    }
    painter.end();

    QBuffer jpeg;
    QImageWriter writer(&jpeg, "jpeg");
    writer.setQuality(90);
    writer.write(photo);
    const QByteArray exif = QByteArray::fromHex(
        "ffe1 0022 457869660000 4d4d002a 00000008 0001 0112 0003 00000001 0006 0000 00000000");
    return QByteArray(jpeg.data()).insert(2, number % 4 == 0 ? exif : QByteArray());
}

/// A number after the picture's end keeps each file from being an exact copy.
QStringList writePhotos(const QTemporaryDir& folder, const QByteArrayList& photos, int count) {
    QStringList paths;
    for (int number = 0; number < count; ++number) {
        QFile file(folder.filePath(QString("IMG_%1.JPG").arg(number)));
        const QByteArray bytes = photos[number % photos.size()] + QByteArray::number(number);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            throw std::runtime_error("The photos need 1 GB in the temporary folder.");
        }
        paths.append(file.fileName());
    }
    return paths;
}

Cost costOfImporting(const QTemporaryDir& photos, const QStringList& cores = {}) {
    const QTemporaryDir out;
    return costOfRunning({PREPARE_PHOTOS_PROGRAM, QStringList{photos.path(), out.path()} + cores});
}

/// An ImageMagick geometry that gives the sizes which the import gives.
QString geometryOfImport(const QTemporaryDir& photos) {
    const QTemporaryDir out;
    ChildProcess({PREPARE_PHOTOS_PROGRAM, {photos.path(), out.path()}}).finish();
    const QString first = QDir(out.path()).entryList(QDir::Files).value(0);
    const QSize size = QImageReader(out.filePath(first)).size();
    return QString("%1x%1").arg(std::max(size.width(), size.height()));
}

Cost costOfMogrify(const QStringList& photos, const QString& geometry) {
    const QTemporaryDir out;
    return costOfRunning(
        {"mogrify", QStringList{"-path", out.path(), "-thumbnail", geometry} + photos});
}

/// Returns the fastest time.
double measurePhotoCount(const QByteArrayList& photos, int count, int runs) {
    const QTemporaryDir folder;
    const QStringList paths = writePhotos(folder, photos, count);
    const QString geometry = geometryOfImport(folder);
    Costs ours;
    Costs theirs;
    // They take turns, so that other work on the machine slows both alike.
    for (int run = 0; run < runs; ++run) {
        ours.runs.push_back(costOfImporting(folder));
        theirs.runs.push_back(costOfMogrify(paths, geometry));
    }
    const QString what = QString("Import of %1 photos").arg(count);
    report(QString("`mogrify -thumbnail %1` on %2 photos, fastest")
               .arg(geometry, QString::number(count)),
           theirs.fastestTime(), "ms");
    report(what + ", fastest", ours.fastestTime(), "ms",
           ratio(theirs.fastestTime(), ours.fastestTime(), "as fast as `mogrify`"));
    report(what + ", peak memory", ours.medianMemory(), "MiB");
    report(what + ", peak memory with threads for 64 cores",
           costOfImporting(folder, {"64"}).mebibytes, "MiB");
    return ours.fastestTime();
}

} // namespace

void measurePhotos(Bench& bench) {
    QByteArrayList photos;
    for (int number = 0; number < 4; ++number) {
        photos.append(photoLike(number));
    }
    report("A 12-megapixel JPEG", static_cast<double>(photos[0].size()) / 1e6, "MB");
    // ImageMagick needs over a minute for the many.
    const double few = measurePhotoCount(photos, fewPhotos, std::min(bench.runs(), 5));
    const double many = measurePhotoCount(photos, manyPhotos, std::min(bench.runs(), 2));
    report("Time for each of 200 photos", many / manyPhotos, "ms",
           ratio(many / manyPhotos, few / fewPhotos, "that for each of 20"));
}

} // namespace cardmatch
