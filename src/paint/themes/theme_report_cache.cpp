#include "theme_report_cache.h"

#include "atomic_file.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace cardmatch {
namespace {

/// Goes up whenever a check, the preview or the list of faults changes.
constexpr int checksVersion = 1;

QString cacheFileFor(const QFileInfo& svg) {
    const QByteArray hash =
        QCryptographicHash::hash(svg.absoluteFilePath().toUtf8(), QCryptographicHash::Sha1);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           "/card-match/themes/" + hash.toHex() + ".png";
}

} // namespace

ThemeReportCache::ThemeReportCache(const QFileInfo& svg)
    : path_(cacheFileFor(svg)),
      stamp_(QString("%1 %2 %3 %4")
                 .arg(QString::number(checksVersion), qVersion(), QString::number(svg.size()),
                      QString::number(svg.lastModified().toMSecsSinceEpoch()))) {}

std::optional<ThemeReport> ThemeReportCache::read() const {
    const QImage image = QFileInfo(path_).isFile() ? QImage(path_, "PNG") : QImage();
    const int fault = image.text("fault").toInt();
    if (image.text("stamp") != stamp_ || fault < 0 ||
        fault > static_cast<int>(ThemeReport::Fault::BrokenCards)) {
        return std::nullopt;
    }
    ThemeReport report{.fault = static_cast<ThemeReport::Fault>(fault),
                       .faultyCards = image.text("faultyCards").toInt(),
                       .isRedAndBlack = image.text("redAndBlack") == "1"};
    if (report.isUsable()) {
        report.preview = image;
    }
    return report;
}

void ThemeReportCache::write(const ThemeReport& report) const {
    QImage image = report.preview;
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
    }
    image.setText("stamp", stamp_);
    image.setText("fault", QString::number(static_cast<int>(report.fault)));
    image.setText("faultyCards", QString::number(report.faultyCards));
    image.setText("redAndBlack", report.isRedAndBlack ? "1" : "0");
    QBuffer png;
    image.save(&png, "PNG");
    try {
        makeFolder(QFileInfo(path_).path());
        writeAtomically(path_, png.data());
    } catch (const WriteError&) {
        return; // The theme is only checked again next time.
    }
}

} // namespace cardmatch
