#include "pair_json.h"

#include "sides.h"

#include <QJsonObject>

namespace cardmatch {
namespace {

QJsonValue sideToJson(const Side& side) {
    const QString text = QString::fromStdString(side.text);
    if (side.picture.empty()) {
        return text;
    }
    return QJsonObject{{"picture", QString::fromStdString(side.picture)}, {"name", text}};
}

std::optional<Side> sideFromJson(const QJsonValue& json) {
    if (json.isString()) {
        const QString text = json.toString();
        return text.trimmed().isEmpty() ? std::nullopt : std::optional(textSide(text));
    }
    const QString picture = json["picture"].toString();
    if (!isPictureName(picture) || !json["name"].isString()) {
        return std::nullopt;
    }
    return pictureSide(picture, json["name"].toString());
}

} // namespace

QJsonArray pairsToJson(std::span<const Pair> pairs) {
    QJsonArray json;
    for (const Pair& pair : pairs) {
        json.append(QJsonArray{sideToJson(pair.first), sideToJson(pair.second)});
    }
    return json;
}

std::optional<std::vector<Pair>> pairsFromJson(const QJsonValue& json) {
    if (!json.isArray()) {
        return std::nullopt;
    }
    std::vector<Pair> pairs;
    const QJsonArray entries = json.toArray();
    for (const auto& entry : entries) {
        const QJsonArray sides = entry.toArray();
        auto first = sideFromJson(sides.at(0));
        auto second = sideFromJson(sides.at(1));
        if (sides.size() != 2 || !first || !second) {
            return std::nullopt;
        }
        pairs.push_back({std::move(*first), std::move(*second)});
    }
    return pairs;
}

} // namespace cardmatch
