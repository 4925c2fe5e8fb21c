#include "deck_json.h"

#include "pair_json.h"
#include "store_folder.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cardmatch {

QJsonObject deckToJson(const Deck& deck) {
    return {{"version", formatVersion(Stored::Deck)},
            {"id", QString::fromStdString(deck.id)},
            {"title", QString::fromStdString(deck.title)},
            {"pairs", pairsToJson(deck.pairs)}};
}

std::optional<Deck> deckFromJson(const QJsonObject& json) {
    const QString id = json["id"].toString();
    auto pairs = pairsFromJson(json["pairs"]);
    if (!isDeckId(id) || !json["title"].isString() || !pairs) {
        return std::nullopt;
    }
    return Deck{.id = id.toStdString(),
                .title = json["title"].toString().toStdString(),
                .pairs = std::move(*pairs)};
}

bool isDeckId(const QString& id) {
    static const QRegularExpression form(R"(\A[0-9a-z][0-9a-z-]{0,63}\z)");
    return form.match(id).hasMatch();
}

std::string idOfPairs(std::span<const Pair> pairs) {
    constexpr qsizetype idBytes = 8;
    const QByteArray content = QJsonDocument(pairsToJson(pairs)).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256)
        .first(idBytes)
        .toHex()
        .toStdString();
}

QStringList picturesOf(std::span<const Pair> pairs) {
    QStringList names;
    for (const Pair& pair : pairs) {
        for (const Side* side : {&pair.first, &pair.second}) {
            if (!side->picture.empty()) {
                names.append(QString::fromStdString(side->picture));
            }
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace cardmatch
