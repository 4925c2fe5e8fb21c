#include "page_writer.h"

#include "page_assets.h"
#include "page_html.h"
#include "saved_deck.h"
#include "scorm_manifest.h"
#include "sharing_words.h"
#include "shipped_words.h"
#include "sides.h"
#include "zip_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLocale>

#include <numeric>

namespace cardmatch {
namespace {

/// Empty if it cannot be read.
QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray shippedPicture(const QString& name, const DeckFolders& folders) {
    return bytesOf(folders.shipped + "/pictures/" + name);
}

std::string base64Of(const QByteArray& bytes) {
    return bytes.toBase64().toStdString();
}

std::string sha256Of(const QByteArray& text) {
    return base64Of(QCryptographicHash::hash(text, QCryptographicHash::Sha256));
}

std::string packedAsset(std::string_view id, const QByteArray& bytes) {
    return assetElement(id, base64Of(deflated(bytes)));
}

std::string packedAsset(std::string_view id, const QJsonObject& json) {
    return packedAsset(id, QJsonDocument(json).toJson(QJsonDocument::Compact));
}

std::string policyOf(const PageFiles& files, bool isApp, bool isSite) {
    std::vector scripts{sha256Of(files.boot), sha256Of(files.script)};
    if (isApp) {
        scripts.push_back(sha256Of(files.appScript));
    }
    return pagePolicy(scripts, sha256Of(files.style), isApp, isSite);
}

[[noreturn]] void refuseLargePage(qint64 bytes, qint64 mostBytes) {
    throw FileError(QString::fromStdString(SharingWords::largePage(
        pageSizeText(bytes).toStdString(), pageSizeText(mostBytes).toStdString())));
}

std::string gameAssets(const PageRequest& request, const PageContent& game,
                       const PageFiles& files) {
    QJsonObject backs{{"deck", deckBackDrawing()}};
    std::string faces;
    if (game.offersGames()) {
        backs["cards"] = cardBackDrawing();
        faces = packedAsset("faces", faceDrawings(BuiltInArt::Style::Traditional)) +
                packedAsset("large-faces", faceDrawings(BuiltInArt::Style::LargeIndex));
    }
    QJsonObject drawings;
    for (const QString& name : toQStrings(game.drawings())) {
        drawings[name] = QString::fromUtf8(shippedPicture(name, request.folders)).simplified();
    }
    const std::string text = game.json(idOfText(game.textToHash()));
    QJsonObject content = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    content["catalogs"] = pageCatalogs(files.engine + files.script, game.isShipped());
    const QJsonObject code{{"script", QString::fromUtf8(files.script)},
                           {"style", QString::fromUtf8(files.style)}};
    return packedAsset("page", code) + packedAsset("engine", files.engine) +
           packedAsset("content", content) + packedAsset("backs", backs) + faces +
           packedAsset("drawings", drawings);
}

std::string appAssets(const PageFiles& files) {
    const std::string deckPage =
        withMarkersFilled(files.html.toStdString(), {{"policy", policyOf(files, false, false)},
                                                     {"script", files.boot.toStdString()}});
    const QJsonObject app{{"script", QString::fromUtf8(files.appScript)},
                          {"style", QString::fromUtf8(files.appStyle)},
                          {"template", QString::fromStdString(deckPage)},
                          {"catalogs", pageCatalogs(files.maker + files.appScript, false)}};
    return packedAsset("app", app) + packedAsset("maker", files.maker);
}

// The sizes of their files tell from the first few photos how large all of them will be, so that a
// hopeless deck is refused at once.
std::string photoAssets(const PageRequest& request, QStringList names, qint64 mostBytes,
                        const Cancelled& cancelled) {
    constexpr qsizetype fairSample = 32;
    const qint64 beyondDoubt = mostBytes * 13 / 10;
    names.sort(); // They are hashes, so the first few are a random sample.
    const auto weightOf = [&](const QString& name) {
        const QFileInfo file(request.folders.findMedia(name, request.staging));
        return std::clamp<qint64>(file.size(), 1, mostPagePhotoBytes);
    };
    const qint64 allWeight =
        std::transform_reduce(names.begin(), names.end(), qint64{0}, std::plus(), weightOf);
    std::string assets;
    qint64 weight = 0;
    for (qsizetype index = 0; index < names.size() && !cancelled; ++index) {
        const QString& name = names[index];
        assets += photoAsset(name, request.folders.readMedia(name, request.staging));
        weight += weightOf(name);
        const qint64 expected = std::ssize(assets) * allWeight / weight;
        if (std::ssize(assets) > mostBytes || (index >= fairSample && expected > beyondDoubt)) {
            refuseLargePage(expected, mostBytes);
        }
    }
    return assets;
}

std::string soundAssets(const PageRequest& request, const QStringList& names, qint64 mostBytes) {
    qint64 bytes = 0;
    for (const QString& name : names) {
        bytes += QFileInfo(request.folders.findMedia(name, request.staging)).size();
    }
    if (const qint64 asBase64 = bytes * 4 / 3; asBase64 > mostBytes) {
        refuseLargePage(asBase64, mostBytes);
    }
    std::string assets;
    for (const QString& name : names) {
        assets += fileElement(name.toStdString(),
                              base64Of(request.folders.readSoundToShare(name, request.staging)));
    }
    return assets;
}

} // namespace

PageContent pageContentOf(const PageRequest& request) {
    const DeckFolders& folders = request.folders;
    std::vector<ShippedDeck> shipped;
    for (const QFileInfo& file : QDir(folders.shipped).entryInfoList({"*.json"}, QDir::Files)) {
        if (auto saved = parseDeck(bytesOf(file.filePath()).toStdString(), plainText).value) {
            shipped.push_back({saved->deck, translatedShippedDeck(saved->deck)});
        }
    }
    // The library keeps copies of the shipped drawings for the decks that use them.
    const auto isDrawing = [&](const std::string& picture) {
        const QString name = QString::fromStdString(picture);
        const QByteArray drawing = shippedPicture(name, folders);
        return !drawing.isEmpty() && drawing == bytesOf(folders.findMedia(name, request.staging));
    };
    return {static_cast<const PageOptions&>(request), shipped, isDrawing};
}

QByteArray pageOf(const PageRequest& request, const PageFiles& files, const std::string& siteHead,
                  const Cancelled& cancelled, qint64 mostBytes) {
    const PageContent game = pageContentOf(request);
    const std::string sounds = soundAssets(request, toQStrings(game.sounds()), mostBytes);
    const std::string photos =
        photoAssets(request, toQStrings(game.photos()), mostBytes, cancelled);
    const std::string app = game.isApp() ? appAssets(files) : "";
    //: The BCP 47 tag of the language of this catalog.
    const QString language = QCoreApplication::translate("cardmatch::PageWriter", "en");
    const PageParts parts{.policy = policyOf(files, game.isApp(), !siteHead.empty()),
                          .language = language.toStdString(),
                          .title = game.title(),
                          .head = siteHead,
                          .script = files.boot.toStdString(),
                          .assets = gameAssets(request, game, files) + app + photos + sounds};
    QByteArray page = QByteArray::fromStdString(pageHtml(files.html.toStdString(), parts));
    if (page.size() > mostBytes) {
        refuseLargePage(page.size(), mostBytes);
    }
    return page;
}

qint64 writePage(const PageRequest& request, const PageFiles& files, const QString& path,
                 const Cancelled& cancelled, qint64 mostBytes) {
    AtomicFile file(path); // It comes first, so that a wrong path is told before the work.
    const QByteArray page = pageOf(request, files, {}, cancelled, mostBytes);
    if (cancelled) {
        return 0;
    }
    if (request.isInPackage) {
        const std::string manifest = scormManifest(pageContentOf(request).title());
        ZipWriter zip(path);
        zip.add(manifestName, QByteArray::fromStdString(manifest), true);
        zip.add(packagedPageName, page, true);
        zip.finish();
    } else {
        file.write(page);
        file.commit();
    }
    return QFileInfo(path).size();
}

QByteArray deflated(const QByteArray& bytes) {
    constexpr int bestCompression = 9;
    constexpr int lengthPrefix = 4; // Qt puts it before the zlib stream.
    return qCompress(bytes, bestCompression).sliced(lengthPrefix);
}

QString pageSizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, bytes < 1'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

} // namespace cardmatch
