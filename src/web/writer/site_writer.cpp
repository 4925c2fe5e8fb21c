#include "site_writer.h"

#include "atomic_file.h"
#include "sides.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSvgRenderer>

namespace cardmatch {
namespace {

constexpr auto startName = "index.html";
constexpr auto workerName = "card-match-worker.js";
constexpr auto appManifestName = "card-match.webmanifest";
constexpr auto clothColor = "#1b6b48";
constexpr std::array iconSides{192, 512};

QString iconName(int side) {
    return QString("card-match-%1.png").arg(side);
}

// A home screen may cut any shape out of it, so the drawing keeps to the middle.
QByteArray iconOf(int side) {
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(QColor(clothColor));
    QPainter painter(&image);
    QSvgRenderer(QString(":/site/card-match.svg"))
        .render(&painter, QRectF(image.rect()) - (QMarginsF() + side * 0.16));
    painter.end();
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

QByteArray appManifest(const std::string& title) {
    QJsonArray icons;
    for (const int side : iconSides) {
        icons.append(QJsonObject{{"src", iconName(side)},
                                 {"sizes", QString("%1x%1").arg(side)},
                                 {"type", "image/png"},
                                 {"purpose", "any maskable"}});
    }
    return QJsonDocument({{"name", QString::fromStdString(title)},
                          {"start_url", "./"},
                          {"display", "standalone"},
                          {"background_color", clothColor},
                          {"theme_color", clothColor},
                          {"icons", icons}})
        .toJson();
}

} // namespace

QStringList siteFiles() {
    return {startName, workerName, appManifestName, iconName(iconSides[0]), iconName(iconSides[1])};
}

qint64 writeSite(const PageRequest& request, const PageFiles& files, const QString& folder) {
    const QDir site(folder);
    if (site.exists(startName) && !site.exists(appManifestName)) {
        throw FileError(PageFiles::tr("%1 already has a page that is not Card Match's. Choose an "
                                      "empty folder.")
                            .arg(folder));
    }
    const QByteArray page =
        pageOf(request, files,
               QString(R"(<link rel="manifest" href="%1"><link rel="apple-touch-icon" href="%2">)")
                   .arg(appManifestName, iconName(iconSides[0]))
                   .toStdString());
    qint64 bytes = 0;
    makeFolder(folder);
    for (const auto& [name, content] :
         {std::pair<QString, QByteArray>(appManifestName,
                                         appManifest(pageContentOf(request).title())),
          {iconName(iconSides[0]), iconOf(iconSides[0])},
          {iconName(iconSides[1]), iconOf(iconSides[1])},
          {startName, page},
          {workerName, files.worker}}) {
        writeAtomically(site.filePath(name), content);
        bytes += content.size();
    }
    return bytes;
}

deck_link::Link linkTo(const PageOptions& options, const QString& address) {
    deck_link::Link content = deck_link::contentOf(options);
    if (content.fault != deck_link::Fault::None) {
        return content;
    }
    const QByteArray packed =
        deflated(QByteArray::fromStdString(content.text))
            .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    return deck_link::linkOf(address.trimmed().toStdString(), packed.toStdString());
}

} // namespace cardmatch
