#pragma once

#include "deck_limits.h"
#include "file_error.h"

// A prepared sound is the sound track of a WAV, MP3, Ogg or M4A file that is within the limits,
// without tags, pictures or video. It is named after a hash of the original's content, and has the
// suffix of what it really is.

namespace cardmatch {

/// One sound cannot be used. Others are not affected.
class UnusableSound final : public FileError {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::UnusableSound)

public:
    UnusableSound(const QString& name, const QString& reason)
        : FileError(tr("The sound %1 cannot be used: %2.").arg(name, reason)), reason_(reason) {}

    [[nodiscard]] const QString& reason() const { return reason_; } ///< To follow its name.

private:
    QString reason_;
};

[[nodiscard]] bool hasSoundSuffix(const QString& name);

/// The content of an original. Throws UnusableSound.
[[nodiscard]] QByteArray readSoundFile(const QString& path);

/// Returns the path of the prepared sound in `outFolder`, which is made if need be. Throws
/// FileError, which is an UnusableSound unless the folder is at fault. Any thread may call it.
///
/// A prepared sound that `isOfDeckFile` keeps its name, on which the identity of its pair depends.
[[nodiscard]] QString prepareSoundBytes(const QByteArray& bytes, const QString& name,
                                        const QString& outFolder, bool isOfDeckFile = false);

[[nodiscard]] inline QString prepareSound(const QString& file, const QString& outFolder) {
    return prepareSoundBytes(readSoundFile(file), QFileInfo(file).fileName(), outFolder);
}

/// The sound track alone, in the same format. Throws FileError.
[[nodiscard]] QByteArray cleanedSound(const QByteArray& bytes, const QString& name);

/// Counts the sounds of one deck against the limits.
class SoundAllowance {
public:
    /// What `read` gives for the name of one more sound. Throws UnusableSound past the limits. A
    /// sound that is later refused counts too, so that the limits also bound the work.
    QByteArray take(const QString& name, const std::function<QByteArray(const QString&)>& read);

private:
    int sounds_ = 0;
    qint64 bytes_ = 0;
};

} // namespace cardmatch
