#pragma once

#include <QList>
#include <QPageRanges>

namespace cardmatch {

/// What a printer's dialog asks for. Pages count from 1.
struct PageChoice {
    enum class Parity { Any, Odd, Even };

    QPageRanges ranges;          ///< Empty for all pages.
    Parity parity = Parity::Any; ///< Of a page's place among those in the ranges.
    bool isReversed = false;
    int copies = 1;
    bool isCollated = true;

    /// The pages to paint, in order. Uncollated copies keep the two sides of a sheet together.
    [[nodiscard]] QList<int> among(int sheets, int pagesPerSheet) const;
};

} // namespace cardmatch
