#include "store_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QStandardPaths>
#include <QThread>

#include <sys/file.h>
#include <unistd.h> // Qt cannot tell the user's id.

#include <cerrno>

namespace cardmatch {

using NoticeKind = StorageNotice::Kind;

Folders Folders::standard() {
    const auto in = [](QStandardPaths::StandardLocation location) -> QString {
        return QStandardPaths::writableLocation(location) + "/card-match";
    };
    const QString own = "/card-match-" + QString::number(::geteuid());
    QStringList fallbacks{in(QStandardPaths::GenericCacheLocation) + "/held",
                          QDir::tempPath() + own};
    // QStandardPaths would create a runtime folder where the session has none.
    if (const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR"); runtime.startsWith('/')) {
        fallbacks.append(runtime + own);
    }
    return {in(QStandardPaths::GenericConfigLocation), in(QStandardPaths::GenericDataLocation),
            fallbacks};
}

Folders Folders::under(const QString& root) {
    return {root + "/config", root + "/data", {root + "/held"}};
}

Folders Folders::of(const Person& person) const {
    const QString own = data + "/people/" + person.id;
    return person.isFirst() ? *this : Folders{own, own, fallbacks};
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
        throw WriteError(path_, file->errorString());
    }
    const QDeadlineTimer patience(std::chrono::seconds(10));
    while (::flock(file->handle(), LOCK_EX | LOCK_NB) != 0) {
        if (const int error = errno; error != EWOULDBLOCK || patience.hasExpired()) {
            throw WriteError(path_, qt_error_string(error));
        }
        QThread::msleep(1);
    }
    lock_ = file;
    return file;
}

StoreFolder::Findings StoreFolder::examine(const QString& name, Stored content, const Judge& judge,
                                           bool isWanted) const {
    QFile file(pathOf(name));
    const bool existed = file.exists();
    const bool isSpecial = isSpecialFile(file.fileName());
    const bool isOpen = existed && !isSpecial && file.open(QIODevice::ReadOnly);
    if (!isOpen && !(existed && file.exists())) {
        return {}; // Another window may have removed it just now.
    }
    Findings findings{isOpen ? file.readAll() : QByteArray()};
    if (isSpecial || file.error() != QFile::NoError) {
        const QString reason = isSpecial ? specialFileReason() : file.errorString();
        throw StorageError({NoticeKind::Unreadable, file.fileName(), reason, content});
    }
    const bool isOneObject =
        content == Stored::Settings || content == Stored::Deck || content == Stored::Choices;
    const QByteArrayList pieces =
        isOneObject ? QByteArrayList{findings.whole} : findings.whole.trimmed().split('\n');
    for (const QByteArray& piece : pieces) {
        const Flaw flaw = judge(std::string_view(piece.constData(), piece.size()), isWanted);
        if (!flaw) {
            findings.soundPart.append(piece).append('\n');
        } else if (findings.flaw != NoticeKind::Newer) {
            findings.flaw = flaw;
        }
    }
    return findings;
}

void StoreFolder::readAndRepair(const QString& name, Stored content, Repair when,
                                const Judge& judge) {
    lastFlaw_ = NoticeKind::Unreadable;
    const auto look = [&] { lastFlaw_ = examine(name, content, judge, true).flaw; };
    if (when == Repair::OrThrow) {
        look();
    } else {
        attempt(notify_, look);
    }
    if (!hasPendingRepair() || when == Repair::Later) {
        return;
    }
    // Nothing needs to rewrite such a file, and the newer version expects to find it here.
    const bool stays =
        lastFlaw_ == NoticeKind::Newer && (content == Stored::FinishedGames ||
                                           (content == Stored::Rounds && when != Repair::OrThrow));
    const auto fail = [&](const StorageNotice& cause) {
        notify_({NoticeKind::Unrepaired, pathOf(name), cause.reason, content});
    };
    if (when == Repair::IfPossible && stays) {
        notify_({NoticeKind::NewerInPlace, QFileInfo(pathOf(name)).path(), {}, content});
    } else if (when == Repair::IfPossible) {
        attempt(fail, [&] { repair(name, content, judge); });
    } else if (!stays) {
        repair(name, content, judge);
    }
}

void StoreFolder::repair(const QString& name, Stored content, const Judge& judge) {
    const Lock held = lock();
    // Another window may have been first.
    const Findings findings = examine(name, content, judge, false);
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
    writeAtomically(aside, findings.whole);
    write(name, findings.soundPart);
    lastFlaw_.reset();
    notify_({*findings.flaw, aside, {}, content});
}

void StoreFolder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(pathOf(name));
    if (!bytes.isEmpty()) {
        makeFolder(QFileInfo(file).path());
        writeAtomically(file.fileName(), bytes);
    } else if (file.exists() && !file.remove()) {
        throw WriteError(file.fileName(), file.errorString());
    }
}

// The data folder's path is repeated under the root, so that two homes never swap games.
FallbackFolder::FallbackFolder(const QString& root, const QString& dataFolder, Notify notify)
    : StoreFolder(root + QDir(dataFolder).absolutePath(), std::move(notify)), root_(root) {}

bool FallbackFolder::prepare() const {
    if (QDir().mkpath(QFileInfo(root_).path())) {
        QDir().mkdir(root_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return isPrivate();
}

bool FallbackFolder::isPrivate() const {
    constexpr auto ofOthers = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    QFileInfo root(root_);
    root.stat(); // All answers come from one look, so the folder cannot be swapped between them.
    return !root.isSymLink() && root.isDir() && root.ownerId() == ::geteuid() &&
           !root.permissions().testAnyFlags(ofOthers);
}

} // namespace cardmatch
