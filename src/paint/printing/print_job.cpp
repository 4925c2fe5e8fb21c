#include "print_job.h"

#include "pair_art.h"

#include <algorithm>

namespace cardmatch {
namespace {

/// A picture that comes again within so many is embedded once. Each takes up to 3 MB meanwhile.
constexpr int picturesKeptForPrint = 52;

} // namespace

PrintJob PrintJob::of(const Dealt& cards, const PrintedLook& look) {
    PrintJob job;
    if (cards.pairs.empty()) {
        job.art = std::make_shared<BuiltInArt>(look.style);
    } else {
        job.art = std::make_shared<PairArt>(cards.pairs, look.pictureFolders, picturesKeptForPrint);
    }
    std::ranges::transform(cards.deal.cards, std::back_inserter(job.faces), &Card::face);
    std::ranges::sort(job.faces);
    return job;
}

SheetLayout PrintJob::layoutOn(const QPageSize& page) const {
    const qreal width = static_cast<int>(size) * pointsPerMillimetre;
    return {page.sizePoints(), art->shape() * (width / art->shape().width())};
}

} // namespace cardmatch
