#include "zip_file.h"

#include <QLocale>

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <array>

namespace cardmatch {
namespace {

constexpr std::size_t mostZipEntries = 20'000;

int closeWrittenZip(void* archive) {
    return zipClose(archive, nullptr);
}

/// Has minizip write to `file`, which remembers any failure.
zipFile openWrittenZip(AtomicFile& file) {
    zlib_filefunc64_def calls{};
    calls.opaque = &file;
    calls.zopen64_file = [](void* self, const void*, int) { return self; };
    calls.zwrite_file = [](void* self, void*, const void* bytes, uLong size) {
        static_cast<AtomicFile*>(self)->write(
            {static_cast<const char*>(bytes), static_cast<qsizetype>(size)});
        return size;
    };
    calls.ztell64_file = [](void* self, void*) -> ZPOS64_T {
        return static_cast<AtomicFile*>(self)->position();
    };
    // In a new archive it seeks only from the start.
    calls.zseek64_file = [](void* self, void*, ZPOS64_T position, int) {
        static_cast<AtomicFile*>(self)->seek(static_cast<qint64>(position));
        return 0L;
    };
    calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
    return zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &calls);
}

} // namespace

ZipReader::ZipReader(const QString& path)
    : fileName_(QFileInfo(path).fileName()),
      archive_(unzOpen64(QFile::encodeName(path).constData()), unzClose) {
    require(archive_ != nullptr);
    std::size_t count = 0;
    for (int status = unzGoToFirstFile(archive_.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(archive_.get())) {
        std::array<char, 512> name{};
        require(status == UNZ_OK &&
                unzGetCurrentFileInfo64(archive_.get(), nullptr, name.data(), name.size() - 1,
                                        nullptr, 0, nullptr, 0) == UNZ_OK);
        if (++count > mostZipEntries) {
            throw FileError(tr("%1 holds too many files.").arg(fileName_));
        }
        entries_[QString::fromUtf8(name.data())] = unzGetOffset64(archive_.get());
    }
}

QByteArray ZipReader::read(const QString& name, qsizetype limit) {
    require(contains(name) && unzSetOffset64(archive_.get(), entries_[name]) == UNZ_OK &&
            unzOpenCurrentFile(archive_.get()) == UNZ_OK);
    QByteArray content;
    std::array<char, 65'536> chunk{};
    while (const int size = unzReadCurrentFile(archive_.get(), chunk.data(), chunk.size())) {
        require(size > 0);
        if (content.size() + size > limit) {
            const QString most = QLocale().formattedDataSize(limit, 0, QLocale::DataSizeSIFormat);
            throw FileError(
                tr("%1 is too large: a part of it unpacks to more than %2.").arg(fileName_, most));
        }
        content.append(chunk.data(), size);
    }
    require(unzCloseCurrentFile(archive_.get()) == UNZ_OK); // This compares the checksum.
    return content;
}

void ZipReader::require(bool isSound) const {
    if (!isSound) {
        throw FileError(tr("%1 is damaged or incomplete. Save or copy it again.").arg(fileName_));
    }
}

ZipWriter::ZipWriter(const QString& path)
    : file_(path), archive_(openWrittenZip(file_), closeWrittenZip) {
    require(archive_ != nullptr);
}

void ZipWriter::add(const QString& name, const QByteArray& content, bool compress) {
    const zip_fileinfo undated{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    require(zipOpenNewFileInZip(archive_.get(), name.toUtf8().constData(), &undated, nullptr, 0,
                                nullptr, 0, nullptr, compress ? Z_DEFLATED : 0,
                                Z_DEFAULT_COMPRESSION) == ZIP_OK);
    require(zipWriteInFileInZip(archive_.get(), content.constData(),
                                static_cast<unsigned>(content.size())) == ZIP_OK);
    require(zipCloseFileInZip(archive_.get()) == ZIP_OK);
}

void ZipWriter::finish() {
    require(closeWrittenZip(archive_.release()) == ZIP_OK);
    file_.commit();
}

void ZipWriter::require(bool succeeded) const {
    file_.check();
    if (!succeeded) {
        throw std::bad_alloc(); // With the file sound, minizip fails for nothing else.
    }
}

} // namespace cardmatch
