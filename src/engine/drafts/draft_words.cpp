#include "draft_words.h"

#include "deck_deal.h"
#include "list_words.h"

namespace cardmatch {

std::string DraftWords::untitled() {
    return tr("My deck");
}

std::string DraftWords::summary(const Draft& draft) {
    const auto pairs = static_cast<int>(draft.rowsWithSides(2).size());
    const auto unfinished = static_cast<int>(draft.rowsWithSides(1).size());
    const auto skipped = static_cast<int>(draft.reading().notes.skipped.size() +
                                          draft.details().added->skipped.size());
    // A deck beyond the largest board shows only some of its pairs anyway.
    const bool share = pairs > 1 && pairs <= mostDeckPairs && largestBoard(draft.deck()) < pairs;
    return joined({pairs + unfinished == 0 ? tr("Type a word, press Enter, and type its partner.")
                                           : tr("%n pair(s).", nullptr, pairs),
                   share ? tr("Those that share a card are never dealt together.") : "",
                   unfinished > 0 ? tr("%n unfinished.", nullptr, unfinished) : "",
                   skipped > 0 ? tr("%n skipped.", nullptr, skipped) : ""});
}

Texts DraftWords::doubts(const Draft& draft) {
    Texts doubts;
    if (const auto stranded = static_cast<int>(draft.details().setAside.size()); stranded > 0) {
        doubts.push_back(tr("%n pair(s) that you changed now read differently. Your changes come "
                            "back with the earlier choices.",
                            nullptr, stranded));
    }
    for (const ReadingNotes* notes : {&draft.reading().notes, draft.details().added.get()}) {
        std::ranges::transform(notes->doubts, std::back_inserter(doubts), ListWords::doubt);
    }
    return doubts;
}

Texts DraftWords::skips(const Draft& draft) {
    constexpr std::size_t mostListed = 1000;
    Texts skips;
    std::size_t count = 0;
    for (const ReadingNotes* notes : {&draft.reading().notes, draft.details().added.get()}) {
        for (const Skip& skip : notes->skipped) {
            if (++count <= mostListed) {
                skips.push_back(ListWords::skip(skip));
            }
        }
    }
    if (count > mostListed) {
        skips.push_back(tr("and %n more", nullptr, static_cast<int>(count - mostListed)));
    }
    return skips;
}

std::string DraftWords::pasted(const PastedCells& cells) {
    if (cells.refusal) {
        return ListWords::refusal(*cells.refusal);
    }
    return joined(
        {tr("Pasted %n row(s).", nullptr, static_cast<int>(cells.rows.size())),
         cells.lostColumns ? tr("The columns that did not fit were left out.") : "",
         cells.unusable > 0
             ? tr("%n row(s) could not be pasted: hidden, unreadable or too long for a card.",
                  nullptr, cells.unusable)
             : ""});
}

std::string DraftWords::whyUnplayable(const Deck& deck) {
    if (deck.pairs.size() < 2) {
        return deck.pairs.empty()
                   ? tr("There is no pair, and a game needs two.")
                   : tr("There is only one pair, and a game needs two. Add another.");
    }
    return largestBoard(deck) >= fewestPairs
               ? ""
               : tr("These pairs share sides, so no two of them can lie on one board. Add a pair "
                    "whose sides are both new.");
}

std::string DraftWords::discarding(const Draft& draft) {
    return filled(tr("Discard your changes to “%1”?"), {excerpt(draft.title())});
}

} // namespace cardmatch
