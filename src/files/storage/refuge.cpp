#include "refuge.h"

#include <QDir>

#include <unistd.h> // Qt cannot tell the user's id.

namespace cardmatch {

// The data folder's path is repeated under the root, so that two homes never swap games.
Refuge::Refuge(const QString& root, const QString& dataFolder, Notify notify)
    : root_(root), folder_(root + QDir(dataFolder).absolutePath(), std::move(notify)) {}

bool Refuge::holdsGames() const {
    return isPrivate() && QFile::exists(folder_.pathOf(fileName));
}

bool Refuge::prepare() const {
    if (QDir().mkpath(QFileInfo(root_).path())) {
        QDir().mkdir(root_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return isPrivate();
}

bool Refuge::isPrivate() const {
    constexpr auto ofOthers = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    QFileInfo root(root_);
    root.stat(); // All answers come from one look, so the folder cannot be swapped between them.
    return !root.isSymLink() && root.isDir() && root.ownerId() == ::geteuid() &&
           !root.permissions().testAnyFlags(ofOthers);
}

} // namespace cardmatch
