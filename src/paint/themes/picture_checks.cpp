#include "picture_checks.h"

#include <QColor>

#include <algorithm>
#include <cstdlib>

namespace cardmatch {
namespace {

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

} // namespace

bool isBlankCard(const QImage& card) {
    const QRect inside = card.rect() - (QMargins() + std::min(card.width(), card.height()) / 10);
    const QRgb paper = card.pixel(inside.center());
    return countPixels(inside, [&](QPoint at) { return differPlainly(card.pixel(at), paper); }) ==
           0;
}

double coveredShare(const QImage& card) {
    constexpr int halfOpaque = 128;
    const int covered =
        countPixels(card.rect(), [&](QPoint at) { return qAlpha(card.pixel(at)) >= halfOpaque; });
    return static_cast<double>(covered) / (card.width() * card.height());
}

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

} // namespace cardmatch
