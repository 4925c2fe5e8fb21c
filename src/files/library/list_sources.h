#pragma once

#include "import_media.h"

#include <QDir>
#include <QTemporaryDir>

namespace cardmatch {

/// Where the pictures and sounds that a list names come from: its own file, or else its folder.
/// Every failure that is not one file's own is a FileError.
class ListSources {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ListPictures)

public:
    /// A file to be prepared, or why there is none.
    struct Found {
        QString path;
        QString problem;
    };

    /// `folder` is empty for a pasted list.
    ListSources(const QString& folder, MediaReader readMedia, Staging& staging);

    /// A path that lasts as long as this object. Past a deck's limits, a picture that a side can do
    /// without has a problem, and any other gets the list refused.
    [[nodiscard]] Found findMedia(const QString& name, bool isNeeded);

    /// How the list could name the sound beside a picture, or empty if there is none.
    [[nodiscard]] QString soundBeside(const QString& picture);

    [[nodiscard]] ImportedFile prepareSound(const QString& name);

private:
    [[nodiscard]] Found findInFolder(QString name, const QString& ifMissing,
                                     const QString& ifOutside);
    [[nodiscard]] Found unpackPicture(const QString& name);

    QString folder_;
    QDir realFolder_;
    MediaReader readMedia_;
    Staging& staging_;
    SoundImporter sounds_{staging_};
    NeighbourFinder neighbours_;
    std::optional<QTemporaryDir> unpacked_;
    int pictures_ = 0;
    qint64 unpackedBytes_ = 0;
};

} // namespace cardmatch
