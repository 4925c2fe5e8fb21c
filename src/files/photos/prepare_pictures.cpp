#include "prepare_pictures.h"

#include "atomic_file.h"
#include "decoder.h"
#include "heap.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <QRegularExpression>
#include <QSemaphore>
#include <QSet>

#include <algorithm>
#include <future>
#include <mutex>
#include <span>

namespace cardmatch {
namespace {

/// The content of a prepared picture's file.
struct CardPicture {
    QByteArray bytes;
    QString suffix; ///< ".jpg" or ".png"
};

constexpr int preparedJpegQuality = 88;

/// Rows of 32-bit pixels have no padding between them.
std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(pixelsIn(image.size()))};
}

bool hasTransparency(const QImage& image) {
    return image.hasAlphaChannel() &&
           std::ranges::any_of(pixelsOf(image), [](QRgb pixel) { return qAlpha(pixel) != 255; });
}

/// Line art is mostly flat areas, around whose edges JPEG would leave specks.
bool isLineArt(const QImage& image) {
    const std::span<const QRgb> pixels = pixelsOf(image);
    std::size_t repeats = 0;
    for (std::size_t index = 1; index < pixels.size(); ++index) {
        repeats += pixels[index] == pixels[index - 1] ? 1 : 0;
    }
    return 3 * repeats >= 2 * pixels.size();
}

/// Fits a picture within the size of a prepared one, with 32 bits a pixel and no metadata.
QImage downscaled(QImage image) {
    // Premultiplied, or the colour of invisible pixels would bleed into their neighbours.
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    const double scale = double{longestPreparedSide} / std::max(image.width(), image.height());
    if (scale < 1) {
        image = image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    return allocated(
        QImage(image.constBits(), image.width(), image.height(), image.format()).copy());
}

/// Makes a picture small, upright and sRGB, and encodes it: as PNG if it has transparency or is
/// line art, and otherwise as JPEG. Throws UnusablePicture.
CardPicture encodeForCard(DecodedPicture picture) {
    QImage image = upright(downscaled(std::move(picture.image)), picture.exif);
    const bool transparent = hasTransparency(image);
    const bool asPng = transparent || (!picture.isPhoto && isLineArt(image));
    image.convertTo(transparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (picture.colorSpace.isValid() && picture.colorSpace != QColorSpace::SRgb) {
        image.applyColorTransform(picture.colorSpace.transformationToColorSpace(QColorSpace::SRgb));
    }

    CardPicture result{.suffix = asPng ? ".png" : ".jpg"};
    QBuffer buffer(&result.bytes);
    if (!(asPng ? image.save(&buffer, "png") : image.save(&buffer, "jpeg", preparedJpegQuality))) {
        throw UnusablePicture(PictureProblem::NoDecoder);
    }
    return result;
}

/// The quickest of Qt's sound hashes. SHA-256 would take as long as decoding the photo.
constexpr auto pictureHash = QCryptographicHash::Blake2b_160;

/// With the program itself and what the allocator keeps, this stays under 300 MiB.
constexpr qint64 memoryForPictures = 176 * mebibyte;
/// The small picture, its upright copy and its file.
constexpr qint64 memoryForResult = 11 * mebibyte;
constexpr int mostPictureThreads = memoryForPictures / memoryForResult;

/// Returns its path, which is `stem` and its suffix.
QString writeCardPicture(const CardPicture& picture, const QString& stem) {
    writeAtomically(stem + picture.suffix, picture.bytes);
    return stem + picture.suffix;
}

/// Opens the file anew, since a decoder is part of the way through it.
QByteArray hashOfFile(const QString& path, const Cancelled& cancelled) {
    QFile file(path);
    QCryptographicHash hash(pictureHash);
    QByteArray chunk(65'536, Qt::Uninitialized);
    qint64 size = file.open(QIODevice::ReadOnly) ? 1 : -1;
    while (size > 0 && !cancelled) {
        size = file.read(chunk.data(), chunk.size());
        hash.addData(QByteArrayView(chunk).first(std::max<qint64>(size, 0)));
    }
    if (size < 0) {
        throw UnusablePicture(PictureProblem::Unreadable);
    }
    return hash.result();
}

/// One call of preparePictures(). Any number of threads may work() at once.
class Preparation {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Preparation)

public:
    Preparation(const QStringList& files, QString outFolder, PictureProgress progress,
                const Cancelled& cancelled)
        : folder_(std::move(outFolder)), progress_(std::move(progress)), cancelled_(cancelled) {
        for (const QString& file : files) {
            results_.push_back({.source = file});
        }
    }

    void work() {
        try {
            for (std::size_t index = next_++; index < results_.size() && !cancelled_;
                 index = next_++) {
                prepareOrSkip(results_[index]);
                const std::scoped_lock lock(progressMutex_);
                if (progress_ && !cancelled_) {
                    progress_(++done_, static_cast<int>(results_.size()));
                }
            }
        } catch (...) {
            next_ = results_.size(); // The other threads begin no more pictures.
            throw;
        }
    }

    [[nodiscard]] std::vector<PreparedPicture> takeResults() {
        QHash<QString, std::size_t> firstWith;
        for (std::size_t index = 0; index < results_.size(); ++index) {
            PreparedPicture& result = results_[index];
            if (firstWith.contains(result.file)) {
                result.copyOf = firstWith.value(result.file);
            } else if (!result.file.isEmpty()) {
                firstWith.insert(result.file, index);
            }
        }
        return std::move(results_);
    }

private:
    void prepareOrSkip(PreparedPicture& result) {
        try {
            result.file = prepare(result.source);
        } catch (const UnusablePicture& unusable) {
            result.problem = reasonFor(unusable.problem);
        } catch (const std::bad_alloc&) {
            result.problem = reasonFor(PictureProblem::OutOfMemory);
        }
    }

    QString prepare(const QString& source) {
        if (const QFileInfo info(source); !info.isFile()) {
            throw UnusablePicture(info.exists() ? PictureProblem::NoPicture
                                                : PictureProblem::Missing);
        }
        QFile file(source);
        if (!file.open(QIODevice::ReadOnly)) {
            throw UnusablePicture(PictureProblem::Unreadable);
        }
        QSemaphoreReleaser claim; // It must outlast the decoder's memory.
        const std::unique_ptr<Decoder> decoder = openDecoder(file);
        const QString stem = folder_ + '/' + hashOfFile(source, cancelled_).toHex();
        for (const char* suffix : {".jpg", ".png"}) {
            if (QFile::exists(stem + suffix)) {
                return stem + suffix;
            }
        }
        // A picture that needs more than there is takes all, and so is read alone.
        const auto mebibytes = static_cast<int>(
            std::min(memoryForResult + decoder->memoryNeeded(), memoryForPictures) / mebibyte);
        freeMebibytes_.acquire(mebibytes);
        claim = QSemaphoreReleaser(freeMebibytes_, mebibytes);
        DecodedPicture picture = cancelled_ ? DecodedPicture() : decoder->decode(cancelled_);
        return cancelled_ ? QString() : writeCardPicture(encodeForCard(std::move(picture)), stem);
    }

    QString folder_;
    PictureProgress progress_;
    const Cancelled& cancelled_;
    std::vector<PreparedPicture> results_;
    QSemaphore freeMebibytes_{memoryForPictures / mebibyte};
    std::atomic_size_t next_ = 0;
    std::mutex progressMutex_;
    int done_ = 0;
};

} // namespace

std::vector<PreparedPicture> preparePictures(const QStringList& files, const QString& outFolder,
                                             const PictureProgress& progress,
                                             const Cancelled& cancelled, int cores) {
    if (files.isEmpty()) {
        return {};
    }
    if (QSet<QString>(files.begin(), files.end()).size() > mostPictures) {
        throw FileError(Preparation::tr("A deck can hold at most %L1 pictures.").arg(mostPictures));
    }
    makeFolder(outFolder);
    Preparation preparation(files, outFolder, progress, cancelled);
    limitRetainedMemory();

    // One more than there are cores, to use the time in which another waits for the disk.
    const auto threads = std::min<qsizetype>({cores + 1, mostPictureThreads, files.size()});
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, &Preparation::work, &preparation);
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return cancelled ? std::vector<PreparedPicture>() : preparation.takeResults();
}

QString preparePicture(const QImage& image, const QString& outFolder) {
    const QString refusal = Preparation::tr("The pasted picture cannot be used: %1.");
    try {
        requireUsableSize(image.size());
        const CardPicture picture =
            encodeForCard({.image = image, .colorSpace = image.colorSpace()});
        const QByteArray hash = QCryptographicHash::hash(picture.bytes, pictureHash);
        makeFolder(outFolder);
        return writeCardPicture(picture, outFolder + '/' + hash.toHex());
    } catch (const UnusablePicture& unusable) {
        throw FileError(refusal.arg(reasonFor(unusable.problem)));
    } catch (const std::bad_alloc&) {
        throw FileError(refusal.arg(reasonFor(PictureProblem::OutOfMemory)));
    }
}

bool isPreparedPicture(const QByteArray& bytes) {
    const std::optional<PictureFormat> format = pictureFormatOf(bytes);
    if (bytes.size() > mostPreparedBytes ||
        (format != PictureFormat::Jpeg && format != PictureFormat::Png)) {
        return false;
    }
    const bool isJpeg = format == PictureFormat::Jpeg;
    if (!bytes.endsWith(isJpeg ? "\xff\xd9" : "IEND\xae\x42\x60\x82")) {
        return false;
    }
    QBuffer buffer;
    buffer.setData(bytes);
    const QSize size = QImageReader(&buffer, isJpeg ? "jpeg" : "png").size();
    return !size.isEmpty() && std::max(size.width(), size.height()) <= longestPreparedSide;
}

bool isPreparedPictureName(const QString& name) {
    static const QRegularExpression pattern(R"(\A[0-9a-f]{40}\.(jpg|png)\z)");
    return pattern.match(name).hasMatch();
}

} // namespace cardmatch
