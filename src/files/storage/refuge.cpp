#include "refuge.h"

#include <QDir>

#include <sys/stat.h>
#include <unistd.h>

namespace cardmatch {

// The data folder's path is repeated under the root, so that two homes never swap games.
Refuge::Refuge(const QString& root, const QString& dataFolder, Notify notify)
    : root_(root), folder_(root + QDir(dataFolder).absolutePath(), std::move(notify)) {}

bool Refuge::holdsGames() const {
    return isPrivate() && QFile::exists(folder_.pathOf(fileName));
}

bool Refuge::prepare() const {
    if (QDir().mkpath(QFileInfo(root_).path())) {
        ::mkdir(QFile::encodeName(root_).constData(), S_IRWXU);
    }
    return isPrivate();
}

bool Refuge::isPrivate() const {
    struct stat status {};
    return ::lstat(QFile::encodeName(root_).constData(), &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == ::geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

} // namespace cardmatch
