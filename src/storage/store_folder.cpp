#include "store_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace cardmatch {
namespace {

using NoticeKind = StorageNotice::Kind;

[[noreturn]] void throwUnwritable(const QString& path, const QString& reason) {
    throw StorageError({NoticeKind::Unwritable, path, reason});
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    if (error) {
        throwUnwritable(path, QString::fromStdString(error.message()));
    }
}

/// Makes a rename last through a power cut, where the file system can.
void syncFolder(const QString& path) {
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

} // namespace

Folders Folders::standard() {
    const auto in = [](QStandardPaths::StandardLocation location) -> QString {
        return QStandardPaths::writableLocation(location) + "/card-match";
    };
    return {in(QStandardPaths::GenericConfigLocation), in(QStandardPaths::GenericDataLocation)};
}

Folders Folders::under(const QString& root) {
    return {root + "/config", root + "/data"};
}

void writeWhole(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // commit() alone reports success after a short write.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() ||
        !file.flush() || !file.commit()) {
        throwUnwritable(path, file.errorString());
    }
    syncFolder(QFileInfo(path).path());
}

StoreFolder::StoreFolder(QString path, Notify notify)
    : path_(std::move(path)), notify_(std::move(notify)) {}

// Not QLockFile: the system frees an flock() the moment its holder is killed, so none goes stale.
StoreFolder::Lock StoreFolder::lock() {
    if (Lock held = lock_.lock()) {
        return held;
    }
    makeFolder(path_);
    auto file = std::make_shared<QFile>(pathOf(".lock"));
    if (!file->open(QIODevice::ReadWrite)) {
        throwUnwritable(path_, file->errorString());
    }
    const QDeadlineTimer patience(std::chrono::seconds(10));
    while (::flock(file->handle(), LOCK_EX | LOCK_NB) != 0) {
        if (const int error = errno; error != EWOULDBLOCK || patience.hasExpired()) {
            throwUnwritable(path_, qt_error_string(error));
        }
        QThread::msleep(1);
    }
    lock_ = file;
    return file;
}

void StoreFolder::write(const QString& name, Layout layout,
                        const std::vector<QJsonObject>& objects) const {
    QByteArray content;
    for (QJsonObject object : objects) {
        object["version"] = formatVersion;
        content += layout == Layout::OneObject
                       ? QJsonDocument(object).toJson(QJsonDocument::Indented)
                       : QJsonDocument(object).toJson(QJsonDocument::Compact).append('\n');
    }
    replace(name, content);
}

StoreFolder::Findings StoreFolder::examine(const QString& name, Layout layout,
                                           const Accept& accept) const {
    QFile file(pathOf(name));
    if (!file.exists()) {
        return {};
    }
    Findings findings;
    if (file.open(QIODevice::ReadOnly)) {
        findings.content = file.readAll();
    } else if (!file.exists()) {
        return {}; // Another window removed it just now.
    }
    if (file.error() != QFile::NoError) {
        throw StorageError({NoticeKind::Unreadable, file.fileName(), file.errorString()});
    }
    const QByteArrayList pieces = layout == Layout::OneObject
                                      ? QByteArrayList{findings.content}
                                      : findings.content.trimmed().split('\n');
    for (const QByteArray& piece : pieces) {
        const QJsonObject object = QJsonDocument::fromJson(piece).object();
        const int version = object["version"].toInt();
        if (version == formatVersion && accept(object)) {
            findings.soundPart.append(piece).append('\n');
        } else if (version > formatVersion) {
            findings.flaw = NoticeKind::Newer;
        } else {
            findings.flaw = findings.flaw.value_or(NoticeKind::Damaged);
        }
    }
    return findings;
}

void StoreFolder::repair(const QString& name, const Findings& findings) const {
    if (!findings.flaw) {
        return;
    }
    const QString stem =
        pathOf(name) + (findings.flaw == NoticeKind::Newer ? ".newer-" : ".damaged-");
    int number = 1;
    while (QFile::exists(stem + QString::number(number))) {
        ++number;
    }
    const QString aside = stem + QString::number(number);
    writeWhole(aside, findings.content);
    replace(name, findings.soundPart);
    notify_({*findings.flaw, aside});
}

void StoreFolder::replace(const QString& name, const QByteArray& content) const {
    QFile file(pathOf(name));
    if (!content.isEmpty()) {
        makeFolder(QFileInfo(file).path());
        writeWhole(file.fileName(), content);
    } else if (file.exists() && !file.remove()) {
        throwUnwritable(file.fileName(), file.errorString());
    }
}

} // namespace cardmatch
