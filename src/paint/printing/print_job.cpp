#include "print_job.h"

#include "pair_art.h"

#include <algorithm>
#include <numeric>

namespace cardmatch {
namespace {

/// A picture that comes again within so many is embedded once. Each takes up to 3 MB meanwhile.
constexpr int picturesKeptForPrint = 52;

PrintJob jobOfPairs(const std::vector<Pair>& pairs, const PrintedLook& look) {
    PrintJob job{.art = std::make_shared<PairArt>(pairs, look.pictureFolders, picturesKeptForPrint),
                 .faces = std::vector<Face>(2 * pairs.size())};
    std::iota(job.faces.begin(), job.faces.end(), 0);
    return job;
}

PrintJob jobOfPlayingCards(const Deal& deal, const PrintedLook& look) {
    PrintJob job{.art = std::make_shared<BuiltInArt>(look.style)};
    for (const auto& card : deal.cards) {
        job.faces.push_back(card.face);
    }
    std::ranges::sort(job.faces);
    return job;
}

} // namespace

PrintJob PrintJob::ofBoard(const Record& record, const PrintedLook& look) {
    return record.setup.deck ? jobOfPairs(record.pairs, look)
                             : jobOfPlayingCards(record.deal, look);
}

PrintJob PrintJob::ofWholeDeck(const Setup& setup, const PrintedLook& look) {
    return setup.deck ? jobOfPairs(setup.deck->whole().pairs, look)
                      : jobOfPlayingCards(Setup{.game = setup.game}.deal(), look);
}

SheetLayout PrintJob::layoutOn(const QPageSize& page) const {
    const qreal width = static_cast<int>(size) * pointsPerMillimetre;
    return {page.sizePoints(), art->shape() * (width / art->shape().width())};
}

int pairsInWholeDeck(const Setup& setup) {
    return setup.deck ? static_cast<int>(setup.deck->whole().pairs.size()) : setup.mostPairs();
}

} // namespace cardmatch
