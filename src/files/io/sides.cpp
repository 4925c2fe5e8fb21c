#include "sides.h"

#include "saved_deck.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace cardmatch {

std::string plainText(const std::string& text) {
    const QString folded = QString::fromStdString(text).simplified().toCaseFolded();
    return folded.normalized(QString::NormalizationForm_C).toStdString();
}

Side textSide(const QString& text) {
    const std::string bytes = text.toStdString();
    return Side::ofText(bytes, plainText(bytes));
}

Side pictureSide(const QString& preparedPath, const QString& spokenName) {
    return Side::ofPicture(QFileInfo(preparedPath).fileName().toStdString(),
                           spokenName.toStdString());
}

std::string idOfPairs(std::span<const Pair> pairs) {
    constexpr qsizetype idBytes = 8;
    const QByteArray hash = QCryptographicHash::hash(pairsText(pairs), QCryptographicHash::Sha256);
    return hash.first(idBytes).toHex().toStdString();
}

QStringList picturesOf(std::span<const Pair> pairs) {
    QStringList names;
    for (Face face = 0; face < 2 * std::ssize(pairs); ++face) {
        if (const Side& side = sideOf(pairs, face); side.isPicture()) {
            names.append(QString::fromStdString(side.picture));
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace cardmatch
