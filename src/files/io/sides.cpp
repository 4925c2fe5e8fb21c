#include "sides.h"

#include "saved_deck.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace cardmatch {
namespace {

QStringList namedFiles(std::span<const Pair> pairs, std::string Side::*file) {
    QStringList names;
    for (Face face = 0; face < 2 * std::ssize(pairs); ++face) {
        if (const std::string& name = sideOf(pairs, face).*file; !name.empty()) {
            names.append(QString::fromStdString(name));
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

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
    return namedFiles(pairs, &Side::picture);
}

QStringList soundsOf(std::span<const Pair> pairs) {
    return namedFiles(pairs, &Side::sound);
}

QStringList filesOf(std::span<const Pair> pairs) {
    return picturesOf(pairs) + soundsOf(pairs);
}

} // namespace cardmatch
