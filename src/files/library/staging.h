#pragma once

#include <QCoreApplication>

#include <memory>

namespace cardmatch {

/// A temporary folder of prepared pictures. It is deleted with the last copy of this value.
class Staging {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::Staging)

public:
    /// Empty until the folder is made.
    [[nodiscard]] QString path() const;

    /// Makes the folder if need be, and returns its path. Throws FileError.
    QString make();

    /// Deletes the folders of this user's programs that were killed. make() does so too.
    static void removeAbandoned();

private:
    struct LockedFolder;

    std::shared_ptr<const LockedFolder> folder_;
};

} // namespace cardmatch
