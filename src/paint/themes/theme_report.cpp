#include "theme_report.h"

#include "card_image.h"
#include "heap.h"
#include "picture_checks.h"
#include "svg_art.h"
#include "theme_report_cache.h"

#include <QFileInfo>
#include <QPainter>

#include <algorithm>
#include <span>
#include <vector>

namespace cardmatch {
namespace {

using Fault = ThemeReport::Fault;
using Rank = PlayingCard::Rank;
using Suit = PlayingCard::Suit;

constexpr QSize checkedSize(96, 96);

/// Cards may have any outline, but a whole one covers about as much as the deck's others.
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

int countMissing(const SvgArt& art) {
    int missing = art.sizeOf(std::nullopt) ? 0 : 1;
    for (Face face = 0; face < playingCardFaces; ++face) {
        missing += art.sizeOf(face) ? 0 : 1;
    }
    return missing;
}

double medianCover(const std::vector<QImage>& cards) {
    std::vector<double> covers(cards.size());
    std::ranges::transform(cards, covers.begin(), coveredShare);
    std::ranges::sort(covers);
    return covers[covers.size() / 2];
}

/// `cards` has the faces in order, and then the back.
ThemeReport judgePictures(const std::vector<QImage>& cards) {
    const auto faces = std::span(cards).first(playingCardFaces);
    const auto hasTwin = [&](const QImage& card) { return std::ranges::count(cards, card) > 1; };
    const double cover = leastCover * medianCover(cards);
    const auto isBroken = [&](const QImage& card) { return coveredShare(card) < cover; };
    for (const auto& [fault, count] :
         {std::pair(Fault::BlankFaces, std::ranges::count_if(faces, isBlankCard)),
          std::pair(Fault::SameFaces, std::ranges::count_if(cards, hasTwin)),
          std::pair(Fault::BrokenCards, std::ranges::count_if(cards, isBroken))}) {
        if (count > 0) {
            return {.fault = fault, .faultyCards = static_cast<int>(count)};
        }
    }
    return {.isRedAndBlack = std::ranges::all_of(PlayingCard::suits, [&](Suit suit) {
                const PlayingCard ten(Rank::Ten, suit);
                return pipColor(faces[faceOf(ten)], faces[faceOf({Rank::Two, suit})]) ==
                       (ten.isRed() ? PipColor::Red : PipColor::Black);
            })};
}

ThemeReport inspect(const SvgArt& art, const Cancelled& cancelled) {
    if (!art.isLoaded()) {
        return {.fault = Fault::NotSvg};
    }
    if (const int missing = countMissing(art); missing > 0) {
        return {.fault = Fault::MissingCards, .faultyCards = missing};
    }
    const QSize size = cardSizeWithin(art, checkedSize);
    std::vector<QImage> cards;
    for (Face face = 0; face < playingCardFaces; ++face) {
        if (cancelled) {
            return {};
        }
        cards.push_back(cardImage(art, face, size));
    }
    cards.push_back(cardImage(art, std::nullopt, size));
    ThemeReport report = judgePictures(cards);
    if (report.isUsable()) {
        report.preview = drawPreview(art);
    }
    return report;
}

/// A parsed deck is up to 60 MB of small blocks, which would stay with the process for good.
std::shared_ptr<SvgArt> loadSvgArt(const Theme& theme) {
    return {std::make_unique<SvgArt>(theme).release(), [](SvgArt* art) {
                std::default_delete<SvgArt>()(art);
                releaseFreedMemory();
            }};
}

/// It has the art only if the report could not be had without it.
LoadedTheme examine(const Theme& theme, const Cancelled& cancelled) {
    if (theme.isBuiltIn()) {
        // The large-index deck has four colors, but frames its red suits.
        auto art = builtInArtOf(theme);
        return {{.isRedAndBlack = true, .preview = drawPreview(*art)}, art};
    }
    const QFileInfo file(theme.path);
    if (!file.isFile() || !file.isReadable()) {
        return {{.fault = Fault::NoFile}};
    }
    const ThemeReportCache cache(file);
    if (const auto report = cache.read()) {
        return {*report};
    }
    const auto art = loadSvgArt(theme);
    const ThemeReport report = inspect(*art, cancelled);
    if (!cancelled) {
        cache.write(report);
    }
    return {report, report.isUsable() ? art : nullptr};
}

} // namespace

QString ThemeReport::reason() const {
    switch (fault) {
    case Fault::NoFile:
        return tr("Its SVG file is missing or cannot be read.");
    case Fault::NotSvg:
        return tr("Its file is damaged or is not SVG.");
    case Fault::MissingCards:
        return tr("Its file lacks %n of the 53 pictures.", nullptr, faultyCards);
    case Fault::BlankFaces:
        return tr("Nothing shows on %n of its faces.", nullptr, faultyCards);
    case Fault::SameFaces:
        return tr("There is no telling %n of its cards apart.", nullptr, faultyCards);
    case Fault::BrokenCards:
        return tr("Parts are missing from %n of its pictures.", nullptr, faultyCards);
    case Fault::None:
        break;
    }
    return {};
}

ThemeReport reportOn(const Theme& theme, const Cancelled& cancelled) {
    return examine(theme, cancelled).report;
}

LoadedTheme loadTheme(const Theme& theme, const Cancelled& cancelled) {
    LoadedTheme loaded = examine(theme, cancelled);
    if (loaded.report.isUsable() && !loaded.art) {
        const auto art = loadSvgArt(theme);
        if (!art->isLoaded()) {
            return {{.fault = Fault::NotSvg}};
        }
        loaded.art = art;
    }
    return loaded;
}

std::shared_ptr<const CardArt> builtInArtOf(const Theme& theme) {
    return std::make_shared<BuiltInArt>(theme.source == Theme::Source::LargeIndex
                                            ? BuiltInArt::Style::LargeIndex
                                            : BuiltInArt::Style::Traditional);
}

} // namespace cardmatch
