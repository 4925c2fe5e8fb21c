#pragma once

#include <QImage>

// Judgements of small pictures of cards, as cardImage() draws them.

namespace cardmatch {

/// Whether there is nothing to see inside the card's border.
[[nodiscard]] bool isBlankCard(const QImage& card);

/// The share of the picture that hides the table, from 0 to 1.
[[nodiscard]] double coveredShare(const QImage& card);

enum class PipColor { Red, Black, Other };

/// The color of a suit. Its pips are what the ten has and the two lacks, whatever lies behind them.
[[nodiscard]] PipColor pipColor(const QImage& ten, const QImage& two);

} // namespace cardmatch
