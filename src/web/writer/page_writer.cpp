#include "page_writer.h"

#include "page_art.h"
#include "page_catalogs.h"
#include "page_html.h"
#include "page_photos.h"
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

class PageWriter {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PageWriter)

public:
    PageWriter(const PageRequest& request, const PageFiles& files, qint64 mostBytes)
        : request_(request), content_(pageContentOf(request)), files_(files),
          mostBytes_(mostBytes) {}

    /// If it is cancelled, the result is not to be used.
    [[nodiscard]] QByteArray page(const Cancelled& cancelled,
                                  const std::string& siteHead = {}) const;
    [[nodiscard]] std::string title() const { return content_.title(); }

private:
    [[nodiscard]] std::string packedAssets() const;
    [[nodiscard]] std::string appAssets() const;
    [[nodiscard]] std::string photoAssets(const Cancelled& cancelled) const;
    [[nodiscard]] std::string soundAssets() const;
    [[noreturn]] void refuse(qint64 bytes) const;

    const PageRequest& request_;
    PageContent content_;
    const PageFiles& files_;
    qint64 mostBytes_;
};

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

QByteArray PageWriter::page(const Cancelled& cancelled, const std::string& siteHead) const {
    const std::string sounds = soundAssets();
    const std::string photos = photoAssets(cancelled);
    const bool isApp = content_.isApp();
    const PageParts parts{.policy = policyOf(files_, isApp, !siteHead.empty()),
                          //: The BCP 47 tag of the language of this catalog.
                          .language = tr("en").toStdString(),
                          .title = title(),
                          .head = siteHead,
                          .script = files_.boot.toStdString(),
                          .assets = packedAssets() + (isApp ? appAssets() : "") + photos + sounds};
    QByteArray page = QByteArray::fromStdString(pageHtml(files_.html.toStdString(), parts));
    if (page.size() > mostBytes_) {
        refuse(page.size());
    }
    return page;
}

std::string PageWriter::packedAssets() const {
    QJsonObject backs{{"deck", deckBackDrawing()}};
    std::string faces;
    if (content_.offersGames()) {
        backs["cards"] = cardBackDrawing();
        faces = packedAsset("faces", faceDrawings(BuiltInArt::Style::Traditional)) +
                packedAsset("large-faces", faceDrawings(BuiltInArt::Style::LargeIndex));
    }
    QJsonObject drawings;
    for (const QString& name : toQStrings(content_.drawings())) {
        drawings[name] = QString::fromUtf8(shippedPicture(name, request_.folders)).simplified();
    }
    const std::string text = content_.json(idOfText(content_.textToHash()));
    QJsonObject content = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    content["backs"] = backs;
    content["catalogs"] = pageCatalogs(files_.engine + files_.script, content_.isShipped());
    const QJsonObject code{{"script", QString::fromUtf8(files_.script)},
                           {"style", QString::fromUtf8(files_.style)}};
    return packedAsset("page", code) + packedAsset("engine", files_.engine) +
           packedAsset("content", content) + faces + packedAsset("drawings", drawings);
}

std::string PageWriter::appAssets() const {
    const std::string deckPage =
        withMarkersFilled(files_.html.toStdString(), {{"policy", policyOf(files_, false, false)},
                                                      {"script", files_.boot.toStdString()}});
    const QJsonObject app{{"script", QString::fromUtf8(files_.appScript)},
                          {"style", QString::fromUtf8(files_.appStyle)},
                          {"template", QString::fromStdString(deckPage)},
                          {"catalogs", pageCatalogs(files_.maker + files_.appScript, false)}};
    return packedAsset("app", app) + packedAsset("maker", files_.maker);
}

// The sizes of their files tell from the first few photos how large all of them will be, so that a
// hopeless deck is refused at once.
std::string PageWriter::photoAssets(const Cancelled& cancelled) const {
    constexpr qsizetype fairSample = 32;
    const qint64 beyondDoubt = mostBytes_ * 13 / 10;
    QStringList names = toQStrings(content_.photos());
    names.sort(); // They are hashes, so the first few are a random sample.
    const auto weightOf = [this](const QString& name) {
        const QFileInfo file(request_.folders.findMedia(name, request_.staging));
        return std::clamp<qint64>(file.size(), 1, mostPagePhotoBytes);
    };
    const qint64 allWeight =
        std::transform_reduce(names.begin(), names.end(), qint64{0}, std::plus(), weightOf);
    std::string assets;
    qint64 weight = 0;
    for (qsizetype index = 0; index < names.size() && !cancelled; ++index) {
        const QString& name = names[index];
        const auto photo = PagePhoto::of(name, request_.folders.readMedia(name, request_.staging));
        assets +=
            fileElement(name.toStdString(), base64Of(photo.bytes), photo.mediaType.toStdString());
        weight += weightOf(name);
        const qint64 expected = std::ssize(assets) * allWeight / weight;
        if (std::ssize(assets) > mostBytes_ || (index >= fairSample && expected > beyondDoubt)) {
            refuse(expected);
        }
    }
    return assets;
}

std::string PageWriter::soundAssets() const {
    qint64 bytes = 0;
    for (const QString& name : toQStrings(content_.sounds())) {
        bytes += QFileInfo(request_.folders.findMedia(name, request_.staging)).size();
    }
    if (const qint64 asBase64 = bytes * 4 / 3; asBase64 > mostBytes_) {
        refuse(asBase64);
    }
    std::string assets;
    for (const QString& name : toQStrings(content_.sounds())) {
        assets += fileElement(name.toStdString(),
                              base64Of(request_.folders.readSoundToShare(name, request_.staging)));
    }
    return assets;
}

void PageWriter::refuse(qint64 bytes) const {
    throw FileError(QString::fromStdString(SharingWords::largePage(
        pageSizeText(bytes).toStdString(), pageSizeText(mostBytes_).toStdString())));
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

qint64 writePage(const PageRequest& request, const PageFiles& files, const QString& path,
                 const Cancelled& cancelled, qint64 mostBytes) {
    const PageWriter writer(request, files, mostBytes);
    if (request.isInPackage) {
        ZipWriter zip(path);
        const QByteArray page = writer.page(cancelled);
        if (cancelled) {
            return 0;
        }
        zip.add(manifestName, QByteArray::fromStdString(scormManifest(writer.title())), true);
        zip.add(packagedPageName, page, true);
        zip.finish();
        return QFileInfo(path).size();
    }
    AtomicFile file(path); // It comes first, so that a wrong path is told before the work.
    const QByteArray page = writer.page(cancelled);
    if (cancelled) {
        return 0;
    }
    file.write(page);
    file.commit();
    return page.size();
}

QByteArray sitePage(const PageRequest& request, const PageFiles& files, const std::string& head) {
    return PageWriter(request, files, mostPageBytes).page({}, head);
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
