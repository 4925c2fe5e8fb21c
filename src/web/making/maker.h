#pragma once

#include "book_actions.h"
#include "draft.h"
#include "json_fields.h"
#include "page_content.h"

namespace cardmatch {

/// The engine for making and sharing decks on a page: a request comes in as JSON, and what to show
/// or store goes out. src/web/app/types.ts declares both. It needs the ListHost.
class Maker {
public:
    /// Gives the bytes that came with the request under a name, if any did.
    using Attachments = std::function<std::optional<std::string>(const std::string& name)>;

    Maker(Attachments attachment, const Inbox::Inflate& inflate)
        : attachment_(std::move(attachment)), inflate_(inflate), inbox_(inflate) {}

    [[nodiscard]] Json answer(const Json& request);
    /// The class book's text, or a file that it has just made.
    [[nodiscard]] std::string takeFile(bool isBook);

private:
    // reading_requests.cpp
    Json read(const Json& request);
    Json takeCards(const Json& request);
    Json takeFiles(const Json& request);
    [[nodiscard]] Json readingView() const;
    [[nodiscard]] Json choose(const Json& request) const;

    // editor_requests.cpp
    Json start(const Json& request);
    Json edit(const Json& request);
    Json paste(const Json& request);
    Json prepareKeeping();
    [[nodiscard]] Json view() const;
    [[nodiscard]] Json rows(const Json& request) const;

    // sharing_requests.cpp
    Json load(const Json& request);
    Json rename(const Json& request);
    Json join(const Json& request);
    Json place(const Json& request);
    [[nodiscard]] Json deckView() const;
    [[nodiscard]] Json share(const Json& request) const;
    [[nodiscard]] Json page(const Json& request) const;
    [[nodiscard]] static Json link(const Json& request);

    // book_requests.cpp
    Json openBook(const Json& request);
    Json readResults(const Json& request);
    Json useBook(const Json& request);
    [[nodiscard]] Json bookPage(const Json& request);

    [[nodiscard]] std::optional<Deck> findDeck(const std::string& id) const;
    [[nodiscard]] PageOptions sharedOptions(const Json& request) const;

    Attachments attachment_;
    Inbox::Inflate inflate_;
    Inbox inbox_;
    ClassBook book_;
    std::string file_;
    Reading found_; ///< A list whose cards are yet to be made.
    ListOptions given_;
    Draft draft_;
    std::optional<std::pair<int, int>> typedIn_; ///< The row and side, if that was the last edit.
    Deck deck_;                                  ///< To be kept or shared.
};

/// It may lie in the blank row after the last.
[[nodiscard]] DraftCell cellIn(const Json& request, const Draft& draft);

/// Asks the page for what reading a list needs. Only WebAssembly can link it.
void useBrowserForLists();

} // namespace cardmatch
