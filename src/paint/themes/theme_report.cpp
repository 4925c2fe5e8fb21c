#include "theme_report.h"

#include "atomic_file.h"
#include "heap.h"
#include "svg_art.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QMap>
#include <QStandardPaths>

namespace cardmatch {
namespace {

// Themes are judged by small pictures of their cards, as cardImage() draws them.

enum class PipColor { Red, Black, Other };

bool differPlainly(QRgb one, QRgb other) {
    constexpr int plainDifference = 80;
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))}) >
           plainDifference;
}

int countPixels(const QRect& area, auto test) {
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            count += test(QPoint(x, y)) ? 1 : 0;
        }
    }
    return count;
}

PipColor colorOfInk(const QColor& ink) {
    constexpr int leastChroma = 48;
    constexpr int redSpread = 22; // Degrees of hue.
    const int chroma = ink.value() - std::min({ink.red(), ink.green(), ink.blue()});
    if (chroma < leastChroma) {
        return PipColor::Black; // Or grey, where a pip's edge is smoothed.
    }
    return std::min(ink.hue(), 360 - ink.hue()) <= redSpread ? PipColor::Red : PipColor::Other;
}

/// Whether there is nothing to see inside the card's border.
bool isBlankCard(const QImage& card) {
    const QRect inside = card.rect() - (QMargins() + std::min(card.width(), card.height()) / 10);
    const QRgb paper = card.pixel(inside.center());
    return countPixels(inside, [&](QPoint at) { return differPlainly(card.pixel(at), paper); }) ==
           0;
}

/// How many of its pixels hide the table.
int coverOf(const QImage& card) {
    constexpr int halfOpaque = 128;
    return countPixels(card.rect(),
                       [&](QPoint at) { return qAlpha(card.pixel(at)) >= halfOpaque; });
}

/// The color of a suit. Its pips are what the ten has and the two lacks, whatever lies behind them.
PipColor pipColor(const QImage& ten, const QImage& two) {
    const auto countPips = [&](PipColor color) {
        return countPixels(ten.rect(), [&](QPoint at) {
            const QRgb ink = ten.pixel(at);
            return differPlainly(ink, two.pixel(at)) && qGray(ink) < qGray(two.pixel(at)) &&
                   colorOfInk(ink) == color;
        });
    };
    const int red = countPips(PipColor::Red);
    const int black = countPips(PipColor::Black);
    const int other = countPips(PipColor::Other);
    if (red > black + other) {
        return PipColor::Red;
    }
    // Colored pips often have a heavy black outline, so black must be nearly all.
    return black > 4 * (red + other) ? PipColor::Black : PipColor::Other;
}

// The report on an SVG file is kept in the user's cache folder, as a PNG of the preview with the
// verdict in its text. A cache that is damaged or cannot be written costs only time.

/// Goes up whenever a check, the preview or the list of faults changes.
constexpr int checksVersion = 1;

QString cacheFileFor(const QFileInfo& svg) {
    const QByteArray hash =
        QCryptographicHash::hash(svg.absoluteFilePath().toUtf8(), QCryptographicHash::Sha1);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           "/card-match/themes/" + hash.toHex() + ".png";
}

/// It changes with the file, with Qt and with the checks.
QString cacheKeyFor(const QFileInfo& svg) {
    return QString("%1 %2 %3 %4")
        .arg(QString::number(checksVersion), qVersion(), QString::number(svg.size()),
             QString::number(svg.lastModified().toMSecsSinceEpoch()));
}

std::optional<ThemeReport> cachedReport(const QString& path, const QString& key) {
    const QImage image = QFileInfo(path).isFile() ? QImage(path, "PNG") : QImage();
    const int fault = image.text("fault").toInt();
    if (image.text("key") != key || fault < 0 ||
        fault > static_cast<int>(ThemeReport::Fault::BrokenCards)) {
        return std::nullopt;
    }
    return ThemeReport{static_cast<ThemeReport::Fault>(fault), image.text("faultyCards").toInt(),
                       image.text("redAndBlack") == "1", fault == 0 ? image : QImage()};
}

void cacheReport(const ThemeReport& report, const QString& path, const QString& key) {
    QImage image = report.preview;
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
    }
    image.setText("key", key);
    image.setText("fault", QString::number(static_cast<int>(report.fault)));
    image.setText("faultyCards", QString::number(report.faultyCards));
    image.setText("redAndBlack", report.isRedAndBlack ? "1" : "0");
    QBuffer png;
    image.save(&png, "PNG");
    try {
        makeFolder(QFileInfo(path).path());
        writeAtomically(path, png.data());
    } catch (const WriteError&) {
        return; // The theme is only checked again next time.
    }
}

using Fault = ThemeReport::Fault;
using Rank = PlayingCard::Rank;
using Suit = PlayingCard::Suit;

constexpr QSize checkedSize(96, 96);

/// Cards may have any outline, but a whole one covers about as much as the theme's others.
constexpr double leastCover = 0.8;

QImage drawPreview(const CardArt& art) {
    const std::array<std::optional<Face>, 4> sides{
        std::nullopt, faceOf({Rank::Queen, Suit::Hearts}), faceOf({Rank::Seven, Suit::Clubs}),
        faceOf({Rank::Ten, Suit::Diamonds})};
    QImage preview(ThemeReport::previewSize * 2, QImage::Format_ARGB32_Premultiplied);
    preview.fill(Qt::transparent);
    constexpr int gap = 6;
    const int step = preview.width() / static_cast<int>(sides.size());
    const QSize size = cardSizeWithin(art, {step - gap, preview.height() - gap});
    QPainter painter(&preview);
    QPoint corner((step - size.width()) / 2, (preview.height() - size.height()) / 2);
    for (const auto side : sides) {
        painter.drawImage(corner, cardImage(art, side, size));
        corner.rx() += step;
    }
    painter.end();
    return preview;
}

/// `cards` has the faces in order, and then the back.
ThemeReport judgePictures(const CardArt& art, const std::vector<QImage>& cards) {
    const auto faces = std::span(cards).first(playingCardFaces);
    const auto hasTwin = [&](const QImage& card) { return std::ranges::count(cards, card) > 1; };
    std::vector<int> covers(cards.size());
    std::ranges::transform(cards, covers.begin(), coverOf);
    std::ranges::sort(covers);
    const auto isBroken = [&](int cover) { return cover < leastCover * covers[covers.size() / 2]; };
    for (const auto& [fault, count] :
         {std::pair(Fault::BlankFaces, std::ranges::count_if(faces, isBlankCard)),
          std::pair(Fault::SameFaces, std::ranges::count_if(cards, hasTwin)),
          std::pair(Fault::BrokenCards, std::ranges::count_if(covers, isBroken))}) {
        if (count > 0) {
            return {.fault = fault, .faultyCards = static_cast<int>(count)};
        }
    }
    const auto hasItsColor = [&](Suit suit) {
        const PlayingCard ten(Rank::Ten, suit);
        return pipColor(faces[faceOf(ten)], faces[faceOf({Rank::Two, suit})]) ==
               (ten.isRed() ? PipColor::Red : PipColor::Black);
    };
    return {.isRedAndBlack = std::ranges::all_of(PlayingCard::suits, hasItsColor),
            .preview = drawPreview(art)};
}

ThemeReport inspect(const SvgArt& art, const Cancelled& cancelled) {
    if (!art.isLoaded()) {
        return {.fault = Fault::NotSvg};
    }
    if (const int missing = art.missingPictures(); missing > 0) {
        return {.fault = Fault::MissingCards, .faultyCards = missing};
    }
    const QSize size = cardSizeWithin(art, checkedSize);
    std::vector<QImage> cards;
    for (Face face = 0; face < playingCardFaces && !cancelled; ++face) {
        cards.push_back(cardImage(art, face, size));
    }
    cards.push_back(cardImage(art, std::nullopt, size));
    return cancelled ? ThemeReport() : judgePictures(art, cards);
}

/// A parsed theme is up to 60 MB of small blocks, which would stay with the process for good.
std::shared_ptr<SvgArt> loadSvgArt(const Theme& theme) {
    return {std::make_unique<SvgArt>(theme).release(), [](SvgArt* art) {
                std::default_delete<SvgArt>()(art);
                releaseFreedMemory();
            }};
}

/// It has the art only if the report could not be had without it.
LoadedTheme examine(const Theme& theme, const Cancelled& cancelled) {
    if (theme.isBuiltIn()) {
        // The large-index theme has four colors, but frames its red suits.
        auto art = builtInArtOf(theme);
        return {{.isRedAndBlack = true, .preview = drawPreview(*art)}, art};
    }
    const QFileInfo file(theme.path);
    if (!file.isFile() || !file.isReadable()) {
        return {{.fault = Fault::NoFile}};
    }
    const QString cacheFile = cacheFileFor(file);
    const QString key = cacheKeyFor(file);
    if (const auto report = cachedReport(cacheFile, key)) {
        return {*report};
    }
    const auto art = loadSvgArt(theme);
    const ThemeReport report = inspect(*art, cancelled);
    if (!cancelled) {
        cacheReport(report, cacheFile, key);
    }
    return {report, report.isUsable() ? art : nullptr};
}

} // namespace

QString ThemeReport::reason() const {
    const QMap<Fault, QString> reasons{
        {Fault::NoFile, tr("Its SVG file is missing or cannot be read.")},
        {Fault::NotSvg, tr("Its file is damaged or is not SVG.")},
        {Fault::MissingCards, tr("Its file lacks %n of the 53 pictures.", nullptr, faultyCards)},
        {Fault::BlankFaces, tr("Nothing shows on %n of its faces.", nullptr, faultyCards)},
        {Fault::SameFaces, tr("There is no telling %n of its cards apart.", nullptr, faultyCards)},
        {Fault::BrokenCards,
         tr("Parts are missing from %n of its pictures.", nullptr, faultyCards)}};
    return reasons.value(fault);
}

ThemeReport reportOn(const Theme& theme, const Cancelled& cancelled) {
    return examine(theme, cancelled).report;
}

LoadedTheme loadTheme(const Theme& theme, const Cancelled& cancelled) {
    LoadedTheme loaded = examine(theme, cancelled);
    if (loaded.report.isUsable() && !loaded.art) {
        const auto art = loadSvgArt(theme);
        return art->isLoaded() ? LoadedTheme{loaded.report, art} : LoadedTheme{{Fault::NotSvg}};
    }
    return loaded;
}

std::shared_ptr<const CardArt> builtInArtOf(const Theme& theme) {
    using enum BuiltInArt::Style;
    return std::make_shared<BuiltInArt>(theme.source == Theme::Source::LargeIndex ? LargeIndex
                                                                                  : Traditional);
}

} // namespace cardmatch
