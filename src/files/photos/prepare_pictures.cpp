#include "prepare_pictures.h"

#include "atomic_file.h"
#include "heap.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <QRegularExpression>
#include <QSemaphore>

#include <future>
#include <span>

namespace cardmatch {
namespace {

/// The quickest of Qt's sound hashes. SHA-256 would take as long as decoding the photo.
constexpr auto pictureHash = QCryptographicHash::Blake2b_160;

/// With the program itself and what the allocator keeps, this stays under 300 MiB.
constexpr int mebibytesForPictures = 176;
/// The small picture, its upright copy and its file.
constexpr int mebibytesForResult = 11;

/// From 1 to 8 if the block has one.
int exifOrientation(const QByteArray& exif) {
    const QByteArray tiff = exif.mid(exif.startsWith("Exif") ? 6 : 0);
    QDataStream block(tiff);
    block.setByteOrder(tiff.startsWith("MM") ? QDataStream::BigEndian : QDataStream::LittleEndian);
    quint32 unused = 0;
    quint32 directory = 0;
    quint16 entries = 0;
    block >> unused >> directory;
    block.device()->seek(std::min<qint64>(directory, tiff.size()));
    for (block >> entries; entries > 0; --entries) {
        std::array<quint16, 6> entry{}; // A tag, a type, a count in two halves, and two values.
        std::ranges::for_each(entry, [&](quint16& half) { block >> half; });
        if (constexpr int orientationTag = 0x0112; entry[0] == orientationTag) {
            return entry[4];
        }
    }
    return 0;
}

QImage upright(const QImage& image, int orientation) {
    // QTransform has exact, quick paths for mirroring and for quarter turns, but not for both.
    constexpr std::array degrees{0, 0, 0, 180, 180, 270, 90, 90, 270};
    const bool isMirrored = QList{2, 4, 5, 7}.contains(orientation);
    return image.transformed(QTransform::fromScale(isMirrored ? -1 : 1, 1))
        .transformed(QTransform().rotate(orientation <= 8 ? degrees.at(orientation) : 0));
}

/// Line art is mostly flat areas, around whose edges JPEG would leave specks.
bool isLineArt(std::span<const QRgb> pixels) {
    const std::size_t repeats = std::inner_product(pixels.begin() + 1, pixels.end(), pixels.begin(),
                                                   std::size_t{}, std::plus(), std::equal_to());
    return 3 * repeats >= 2 * pixels.size();
}

/// Makes a picture small, upright and sRGB, and encodes it: as PNG if it has transparency or is
/// line art, and otherwise as JPEG. Returns its path. Without a `hash` it is named by the result's.
QString writeForCard(DecodedPicture picture, const QString& folder, const QByteArray& hash = {}) {
    constexpr int jpegQuality = 88;
    QImage image = allocated(upright(downscaled(std::move(picture.image), longestPreparedSide),
                                     exifOrientation(picture.exif)));
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    const bool transparent = image.hasAlphaChannel() && qAlpha(std::ranges::min(pixels)) < 255;
    const bool asPng = transparent || (!picture.isPhoto && isLineArt(pixels));
    image.convertTo(transparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (picture.colorSpace.isValid() && picture.colorSpace != QColorSpace::SRgb) {
        image.applyColorTransform(picture.colorSpace.transformationToColorSpace(QColorSpace::SRgb));
    }
    QBuffer file;
    requireUsable(asPng ? image.save(&file, "png") : image.save(&file, "jpeg", jpegQuality),
                  UnusableFile::noDecoder());
    const auto name = hash.isEmpty() ? QCryptographicHash::hash(file.data(), pictureHash) : hash;
    const QString path = folder + '/' + name.toHex() + (asPng ? ".png" : ".jpg");
    makeFolder(folder);
    writeAtomically(path, file.data());
    return path;
}

QString prepareFile(const QString& source, const QString& folder, const MemoryClaim& claim) {
    const QString why = whyNoPicture(source);
    requireUsable(why.isEmpty(), why);
    QFile file(source);
    QCryptographicHash hash(pictureHash);
    requireUsable(openPlainFile(file) && hash.addData(&file) && file.seek(0),
                  UnusableFile::unreadable());
    for (const char* suffix : {".jpg", ".png"}) {
        if (QString path = folder + '/' + hash.result().toHex() + suffix; QFile::exists(path)) {
            return path;
        }
    }
    return writeForCard(decodePicture(file, claim), folder, hash.result());
}

/// `prepare` gives the path of the prepared picture, or throws.
PreparedPicture outcomeOf(const QString& source, const std::function<QString()>& prepare) {
    try {
        return {source, prepare()};
    } catch (const UnusableFile& unusable) {
        return {source, {}, unusable.message()};
    } catch (const std::bad_alloc&) {
        return {source, {}, UnusableFile::tr("too large for this computer's memory")};
    }
}

} // namespace

std::vector<PreparedPicture> preparePictures(const QStringList& files, const QString& outFolder,
                                             const PictureProgress& progress,
                                             const Cancelled& cancelled, int cores) {
    if (files.size() > mostPictures) {
        throw FileError(
            UnusableFile::tr("A deck can hold at most %L1 pictures.").arg(mostPictures));
    }
    limitRetainedMemory();
    std::vector<PreparedPicture> results(files.size());
    QSemaphore freeMebibytes(mebibytesForPictures);
    std::atomic_int next = 0;
    std::mutex progressMutex;
    int done = 0;
    const auto work = [&] {
        // If this thread fails, the others begin no more pictures.
        const auto end = qScopeGuard([&] { next = static_cast<int>(files.size()); });
        for (int index = next++; index < files.size() && !cancelled; index = next++) {
            QSemaphoreReleaser claimed;
            // A picture that needs more than there is takes all, and so is read alone.
            const auto claim = [&](qint64 bytes) {
                const auto mebibytes = static_cast<int>(
                    std::min<qint64>(mebibytesForResult + bytes / mebibyte, mebibytesForPictures));
                freeMebibytes.acquire(mebibytes);
                claimed = QSemaphoreReleaser(freeMebibytes, mebibytes);
                requireUsable(!cancelled);
            };
            results[index] = outcomeOf(files[index],
                                       [&] { return prepareFile(files[index], outFolder, claim); });
            if (const std::scoped_lock lock(progressMutex); progress && !cancelled) {
                progress(++done, static_cast<int>(files.size()));
            }
        }
    };
    // One more than there are cores, to use the time in which another waits for the disk.
    std::vector<std::future<void>> workers(
        std::min<qsizetype>({cores + 1, mebibytesForPictures / mebibytesForResult, files.size()}));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return cancelled ? std::vector<PreparedPicture>() : results;
}

QString preparePicture(const QImage& image, const QString& outFolder) {
    const PreparedPicture picture = outcomeOf({}, [&] {
        checkedPixels(image.size());
        return writeForCard({image, image.colorSpace()}, outFolder);
    });
    if (picture.file.isEmpty()) {
        throw FileError(
            UnusableFile::tr("The pasted picture cannot be used: %1.").arg(picture.problem));
    }
    return picture.file;
}

QImage downscaled(QImage image, int longestSide) {
    // Premultiplied, or the colour of invisible pixels would bleed into their neighbours.
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    if (const double scale = 1.0 * longestSide / std::max(image.width(), image.height());
        scale < 1) {
        image = image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    return QImage(image.constBits(), image.width(), image.height(), image.format()).copy();
}

bool isPreparedPicture(const QByteArray& bytes) {
    const QByteArray format = pictureFormatOf(bytes);
    const bool isWhole = format == "jpeg"
                             ? bytes.endsWith("\xff\xd9")
                             : format == "png" && bytes.endsWith("IEND\xae\x42\x60\x82");
    QBuffer buffer;
    buffer.setData(bytes);
    const QSize size = isWhole ? QImageReader(&buffer, format).size() : QSize();
    return bytes.size() <= mostPreparedBytes && !size.isEmpty() &&
           std::max(size.width(), size.height()) <= longestPreparedSide;
}

bool isPreparedPictureName(const QString& name) {
    static const QRegularExpression pattern(R"(\A[0-9a-f]{40}\.(jpg|png)\z)");
    return pattern.match(name).hasMatch();
}

} // namespace cardmatch
