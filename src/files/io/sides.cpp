#include "sides.h"

#include "likeness.h"
#include "saved_deck.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStringDecoder>

namespace cardmatch {
namespace {

/// QString::fromStdString() would drop a first U+FEFF.
QString everyCharacterOf(const std::string& text) {
    using enum QStringDecoder::Flag;
    return QStringDecoder(QStringDecoder::Utf8, Stateless | ConvertInitialBom).decode(text);
}

std::string foldedByQt(const std::string& text) {
    return everyCharacterOf(text).toCaseFolded().toStdString();
}

std::string nfcByQt(const std::string& text) {
    return everyCharacterOf(text).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace

std::string plainText(const std::string& text) {
    return comparableText(text, {foldedByQt, nfcByQt});
}

Side pictureSide(const QString& preparedPath, const QString& spokenName) {
    return Side::ofPicture(QFileInfo(preparedPath).fileName().toStdString(),
                           spokenName.toStdString());
}

std::string idOfText(const std::string& text) {
    return idOfHash(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toStdString());
}

std::string idOfPairs(std::span<const Pair> pairs) {
    return idOfText(pairsText(pairs));
}

QStringList toQStrings(const std::vector<std::string>& names) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), QString::fromStdString);
    return list;
}

QStringList picturesOf(std::span<const Pair> pairs) {
    return toQStrings(usedPictures(pairs));
}

QStringList soundsOf(std::span<const Pair> pairs) {
    return toQStrings(usedSounds(pairs));
}

QStringList filesOf(std::span<const Pair> pairs) {
    return picturesOf(pairs) + soundsOf(pairs);
}

} // namespace cardmatch
