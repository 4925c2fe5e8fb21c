#include "storage_notice.h"

#include <QDir>

namespace cardmatch {

QString StorageNotice::text() const {
    const QString file = QDir::toNativeSeparators(path);
    switch (kind) {
    case Kind::Damaged:
        return tr("A stored file was damaged. It is kept whole as %1.").arg(file);
    case Kind::Newer:
        return tr("A stored file is from a newer version of Card Match. It is kept whole as %1.")
            .arg(file);
    case Kind::Unreadable:
        return tr("%1 could not be read (%2). It is left as it is.").arg(file, reason);
    case Kind::Unwritable:
        break;
    }
    return tr("Could not save to %1 (%2). Play on: saving is tried again until you quit.")
        .arg(file, reason);
}

} // namespace cardmatch
