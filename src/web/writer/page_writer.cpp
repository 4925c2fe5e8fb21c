#include "page_writer.h"

#include "atomic_file.h"
#include "page_art.h"
#include "page_catalogs.h"
#include "page_photos.h"
#include "progress_digest.h"
#include "scorm_manifest.h"
#include "zip_file.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace cardmatch {
namespace {

class PageWriter {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PageWriter)

public:
    PageWriter(const PageRequest& request, const PageFiles& files, qint64 mostBytes)
        : request_(request), content_(request), files_(files), mostBytes_(mostBytes) {}

    /// If it is cancelled, the result is not to be used.
    [[nodiscard]] QByteArray page(const Cancelled& cancelled) const;
    [[nodiscard]] QString title() const;

private:
    [[nodiscard]] QByteArray packedAssets() const;
    [[nodiscard]] QByteArray photoAssets(const Cancelled& cancelled) const;
    [[nodiscard]] QByteArray soundAssets() const;
    [[noreturn]] void refuse(qint64 bytes) const;

    const PageRequest& request_;
    PageContent content_;
    const PageFiles& files_;
    qint64 mostBytes_;
};

QByteArray escapedText(const QString& text) {
    return text.toHtmlEscaped().toUtf8();
}

QByteArray asset(const QString& id, const QByteArray& bytes, const QByteArray& mediaType = {}) {
    const QByteArray type = mediaType.isEmpty() ? QByteArray() : " data-type=\"" + mediaType + '"';
    return R"(<script type="application/octet-stream" id=")" + escapedText(id) + '"' + type + '>' +
           bytes.toBase64() + "</script>\n";
}

QByteArray packedAsset(const QString& id, const QByteArray& bytes) {
    constexpr int bestCompression = 9;
    constexpr int lengthPrefix = 4; // Qt puts it before the zlib stream.
    return asset(id, qCompress(bytes, bestCompression).sliced(lengthPrefix));
}

QByteArray packedAsset(const QString& id, const QJsonObject& json) {
    return packedAsset(id, QJsonDocument(json).toJson(QJsonDocument::Compact));
}

/// It allows the page's own script and style, and no request at all.
QByteArray policyFor(const PageFiles& files) {
    const auto only = [](const QByteArray& text) -> QByteArray {
        return "'sha256-" + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64() +
               '\'';
    };
    return "default-src 'none'; script-src " + only(files.script) +
           " 'wasm-unsafe-eval'; style-src " + only(files.style) +
           "; img-src blob: data:; media-src blob: data:; base-uri 'none'; form-action 'none'";
}

/// In one pass, so that a value that looks like a marker stays as it is.
QByteArray filledIn(const QByteArray& html, const QHash<QString, QByteArray>& values) {
    static const QRegularExpression marker(R"(\{\{(\w+)\}\})");
    QByteArray page;
    qsizetype copied = 0;
    // Read as Latin-1, the text has the same offsets as its bytes.
    for (const QRegularExpressionMatch& match : marker.globalMatch(QString::fromLatin1(html))) {
        page += html.sliced(copied, match.capturedStart() - copied);
        page += values.value(match.captured(1), match.captured().toLatin1());
        copied = match.capturedEnd();
    }
    return page.append(html.sliced(copied));
}

QByteArray PageWriter::page(const Cancelled& cancelled) const {
    const QByteArray sounds = soundAssets();
    const QByteArray photos = photoAssets(cancelled);
    const QString advice = tr("This is a game, and it cannot run in a preview. Save the file, and "
                              "open it in a web browser with JavaScript switched on.");
    //: The BCP 47 tag of the language of this catalog.
    const QString language = tr("en");
    QByteArray page = filledIn(files_.html, {{"policy", policyFor(files_)},
                                             {"language", escapedText(language)},
                                             {"title", escapedText(title())},
                                             {"noscript", escapedText(advice)},
                                             {"style", files_.style},
                                             {"script", files_.script},
                                             {"assets", packedAssets() + photos + sounds}});
    if (page.size() > mostBytes_) {
        refuse(page.size());
    }
    return page;
}

QString PageWriter::title() const {
    return content_.offersGames() ? "Card Match" : QString::fromStdString(request_.source.title());
}

QByteArray PageWriter::packedAssets() const {
    QJsonObject backs{{"deck", deckBackDrawing()}};
    QByteArray faces;
    if (content_.offersGames()) {
        backs["cards"] = cardBackDrawing();
        faces = packedAsset("faces", faceDrawings(BuiltInArt::Style::Traditional)) +
                packedAsset("large-faces", faceDrawings(BuiltInArt::Style::LargeIndex));
    }
    QJsonObject drawings;
    for (const QString& name : content_.drawings()) {
        drawings[name] = QString::fromUtf8(shippedPicture(name, request_.folders)).simplified();
    }
    QJsonObject content = content_.json();
    content["backs"] = backs;
    content["catalogs"] = pageCatalogs(files_.engine);
    return packedAsset("engine", files_.engine) + packedAsset("content", content) + faces +
           packedAsset("drawings", drawings);
}

// The sizes of their files tell from the first few photos how large all of them will be, so that a
// hopeless deck is refused at once.
QByteArray PageWriter::photoAssets(const Cancelled& cancelled) const {
    constexpr qsizetype fairSample = 32;
    const qint64 beyondDoubt = mostBytes_ * 13 / 10;
    QStringList names = content_.photos();
    names.sort(); // They are hashes, so the first few are a random sample.
    const auto weightOf = [this](const QString& name) {
        const QFileInfo file(request_.folders.findMedia(name, request_.staging));
        return std::clamp<qint64>(file.size(), 1, PagePhoto::mostBytes);
    };
    const qint64 allWeight =
        std::transform_reduce(names.begin(), names.end(), qint64{0}, std::plus(), weightOf);
    QByteArray assets;
    qint64 weight = 0;
    for (qsizetype index = 0; index < names.size() && !cancelled; ++index) {
        const QString& name = names[index];
        const auto photo = PagePhoto::of(name, request_.folders.readMedia(name, request_.staging));
        assets += asset("file-" + name, photo.bytes, photo.mediaType);
        weight += weightOf(name);
        const qint64 expected = assets.size() * allWeight / weight;
        if (assets.size() > mostBytes_ || (index >= fairSample && expected > beyondDoubt)) {
            refuse(expected);
        }
    }
    return assets;
}

QByteArray PageWriter::soundAssets() const {
    static const QHash<QString, QByteArray> mediaTypes{
        {"wav", "audio/wav"}, {"mp3", "audio/mpeg"}, {"ogg", "audio/ogg"}, {"m4a", "audio/mp4"}};
    qint64 bytes = 0;
    for (const QString& name : content_.sounds()) {
        bytes += QFileInfo(request_.folders.findMedia(name, request_.staging)).size();
    }
    if (const qint64 asBase64 = bytes * 4 / 3; asBase64 > mostBytes_) {
        refuse(asBase64);
    }
    QByteArray assets;
    for (const QString& name : content_.sounds()) {
        assets += asset("file-" + name, request_.folders.readSoundToShare(name, request_.staging),
                        mediaTypes.value(QFileInfo(name).suffix()));
    }
    return assets;
}

void PageWriter::refuse(qint64 bytes) const {
    throw FileError(tr("The page would be about %1, and the limit is %2. Split the deck into "
                       "smaller ones, and share each by itself.")
                        .arg(pageSizeText(bytes), pageSizeText(mostBytes_)));
}

qint64 writePackage(const PageWriter& writer, const QString& path, const Cancelled& cancelled) {
    ZipWriter zip(path);
    const QByteArray page = writer.page(cancelled);
    if (cancelled) {
        return 0;
    }
    zip.add(manifestName, scormManifest(writer.title()), true);
    zip.add(packagedPageName, page, true);
    zip.finish();
    return QFileInfo(path).size();
}

} // namespace

qint64 writePage(const PageRequest& request, const PageFiles& files, const QString& path,
                 const Cancelled& cancelled, qint64 mostBytes) {
    const PageWriter writer(request, files, mostBytes);
    if (request.isInPackage) {
        return writePackage(writer, path, cancelled);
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

bool isPagePath(const QString& path) {
    return path.endsWith(pageSuffix, Qt::CaseInsensitive);
}

bool isPackagePath(const QString& path) {
    return path.endsWith(packageSuffix, Qt::CaseInsensitive);
}

QString packageDoubt(const PageRequest& request) {
    const SharedDeck* deck = request.source.deck();
    if (!request.isInPackage || !request.isHomework || deck == nullptr ||
        Lesson(*deck, Progress()).words().size() <= mostDigestWords) {
        return {};
    }
    return PageWriter::tr("A school platform keeps the progress of only %1 words, and this deck "
                          "has more. Share it in parts.")
        .arg(mostDigestWords);
}

QString pageSizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, bytes < 1'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

} // namespace cardmatch
