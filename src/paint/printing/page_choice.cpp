#include "page_choice.h"

#include <algorithm>

namespace cardmatch {

QList<int> PageChoice::among(int sheets, int pagesPerSheet) const {
    QList<QList<int>> batches(isCollated ? 1 : sheets); // Each is copied before the next begins.
    bool isOdd = false;
    for (int page = 1; page <= sheets * pagesPerSheet; ++page) {
        if (!ranges.isEmpty() && !ranges.contains(page)) {
            continue;
        }
        isOdd = !isOdd;
        if (parity == Parity::Any || isOdd == (parity == Parity::Odd)) {
            batches[isCollated ? 0 : (page - 1) / pagesPerSheet].append(page);
        }
    }
    QList<int> pages;
    for (const QList<int>& batch : std::as_const(batches)) {
        for (int copy = 0; copy < copies; ++copy) {
            pages += batch;
        }
    }
    if (isReversed) {
        std::ranges::reverse(pages);
    }
    return pages;
}

} // namespace cardmatch
