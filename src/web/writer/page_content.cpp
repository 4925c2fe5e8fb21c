#include "page_content.h"

#include "saved_deck.h"
#include "shipped_words.h"
#include "sides.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace cardmatch {
namespace {

/// Empty if it cannot be read.
QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<PageDeck> shippedDecks(const DeckFolders& folders) {
    std::vector<PageDeck> decks;
    for (const QFileInfo& file : QDir(folders.shipped).entryInfoList({"*.json"}, QDir::Files)) {
        if (auto saved = parseDeck(bytesOf(file.filePath()).toStdString(), plainText).value) {
            decks.push_back({.deck = std::move(saved->deck), .shipped = true});
        }
    }
    return decks;
}

PageDeck asPageDeck(const Deck& deck, const DeckFolders& folders) {
    for (const PageDeck& shipped : shippedDecks(folders)) {
        if (deck == translatedShippedDeck(shipped.deck)) {
            return shipped;
        }
    }
    return {.deck = deck};
}

/// The library keeps copies of the shipped drawings for the decks that use them.
bool isShippedDrawing(const QString& name, const PageRequest& request) {
    const QByteArray shipped = shippedPicture(name, request.folders);
    return !shipped.isEmpty() &&
           shipped == bytesOf(request.folders.findMedia(name, request.staging));
}

QJsonObject jsonOf(const Side& side) {
    QJsonObject json{{"kind", static_cast<int>(side.kind)},
                     {"text", QString::fromStdString(side.text)},
                     {"likeness", QString::fromStdString(side.likeness)}};
    if (side.hasPicture()) {
        json["picture"] = QString::fromStdString(side.picture);
    }
    if (!side.sound.empty()) {
        json["sound"] = QString::fromStdString(side.sound);
    }
    return json;
}

QJsonObject jsonOf(const Voice& voice) {
    return {{"language", QString::fromStdString(voice.language)}, {"readAloud", voice.readsAloud}};
}

QJsonObject jsonOf(const PageDeck& held) {
    QJsonArray pairs;
    for (const Pair& pair : held.deck.pairs) {
        pairs.append(
            QJsonArray{jsonOf(pair.first), jsonOf(pair.second), QString::fromStdString(pair.id)});
    }
    return {{"id", QString::fromStdString(held.deck.id)},
            {"title", QString::fromStdString(held.deck.title)},
            {"shipped", held.shipped},
            {"voices", QJsonArray{jsonOf(held.deck.voices[0]), jsonOf(held.deck.voices[1])}},
            {"pairs", pairs}};
}

QJsonObject jsonOf(const Player& player) {
    return {{"kind", QString::fromUtf8(player.computer ? levelName(*player.computer) : "human")},
            {"name", QString::fromStdString(player.name)}};
}

template <typename Values>
QJsonArray jsonOfEach(const Values& values) {
    QJsonArray list;
    for (const auto& value : values) {
        list.append(jsonOf(value));
    }
    return list;
}

QJsonObject startOf(const PageRequest& request) {
    QJsonObject start{{"source", QString::fromStdString(request.source.id())}};
    if (request.pairs) {
        start["pairs"] = *request.pairs;
    }
    if (request.deal) {
        start["deal"] = qint64{*request.deal};
    }
    if (!request.players.empty()) {
        start["players"] = jsonOfEach(request.players);
    }
    if (request.missTime) {
        start["missTime"] = qint64{request.missTime->count()};
    }
    if (request.isSimple) {
        start["simple"] = true;
    }
    if (request.isHomework) {
        start["homework"] = true;
    }
    if (request.isInPackage) {
        start["scorm"] = true;
    }
    return start;
}

} // namespace

QByteArray shippedPicture(const QString& name, const DeckFolders& folders) {
    return bytesOf(folders.shipped + "/pictures/" + name);
}

PageContent::PageContent(PageRequest request) : request_(std::move(request)) {
    if (offersGames()) {
        decks_ = shippedDecks(request_.folders);
    } else {
        decks_ = {asPageDeck(request_.source.deck()->whole(), request_.folders)};
    }
    for (const PageDeck& held : decks_) {
        for (const QString& name : picturesOf(held.deck.pairs)) {
            (held.shipped || isShippedDrawing(name, request_) ? drawings_ : photos_).append(name);
        }
        sounds_ += soundsOf(held.deck.pairs);
    }
}

QJsonObject PageContent::json() const {
    return {{"id", id()},
            {"offersGames", offersGames()},
            {"start", startOf(request_)},
            {"decks", jsonOfEach(decks_)}};
}

// It names the page's saves, so it is made only of what no release changes.
QString PageContent::id() const {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QJsonDocument(startOf(request_)).toJson(QJsonDocument::Compact));
    for (const PageDeck& held : decks_) {
        hash.addData(held.shipped ? "" : held.deck.title + pairsText(held.deck.pairs));
    }
    return QString::fromLatin1(hash.result().first(8).toHex());
}

} // namespace cardmatch
