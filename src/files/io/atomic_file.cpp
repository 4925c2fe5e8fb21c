#include "atomic_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace cardmatch {
namespace {

/// Makes a rename last through a power cut. Neither Qt nor the standard library can sync a folder.
void syncFolder(const QString& path) {
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

} // namespace

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    if (isSpecialFile(path)) {
        throw WriteError(path, specialFileReason());
    }
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw WriteError(path, file_.errorString());
    }
}

// A write that fills the disk is only short. It is the next one that fails, with the reason.
void AtomicFile::write(QByteArrayView bytes) {
    while (!bytes.isEmpty() && failure_.isEmpty()) {
        if (const qint64 written = file_.write(bytes.data(), bytes.size()); written > 0) {
            bytes = bytes.sliced(written);
        } else {
            failure_ = file_.errorString();
        }
    }
}

void AtomicFile::seek(qint64 position) {
    if (failure_.isEmpty() && !file_.seek(position)) {
        failure_ = file_.errorString();
    }
}

void AtomicFile::check() const {
    if (!failure_.isEmpty()) {
        throw WriteError(file_.fileName(), failure_);
    }
}

void AtomicFile::commit() {
    check();
    if (!file_.commit()) {
        throw WriteError(file_.fileName(), file_.errorString());
    }
    syncFolder(QFileInfo(file_.fileName()).path());
}

void writeAtomically(const QString& path, QByteArrayView content) {
    AtomicFile file(path);
    file.write(content);
    file.commit();
}

// QDir::mkpath() gives no reason.
void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    if (error) {
        throw WriteError(path, QString::fromStdString(error.message()));
    }
}

} // namespace cardmatch
