#pragma once

#include "draft.h"
#include "json_fields.h"

namespace cardmatch {

/// The engine for making and sharing decks on a page: a request comes in as JSON, and what to show
/// or store goes out. src/web/app/types.ts declares both. It needs the ListHost.
class Maker {
public:
    /// Gives the bytes that came with the request under a name, if any did.
    using Attachments = std::function<std::optional<std::string>(const std::string& name)>;

    explicit Maker(Attachments attachment) : attachment_(std::move(attachment)) {}

    [[nodiscard]] Json answer(const Json& request);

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
    Json place(const Json& request);
    [[nodiscard]] Json deckView() const;
    [[nodiscard]] Json share(const Json& request) const;
    [[nodiscard]] Json page(const Json& request) const;
    [[nodiscard]] static Json link(const Json& request);

    Attachments attachment_;
    Reading found_; ///< A list whose cards are yet to be made.
    ListOptions given_;
    Draft draft_;
    std::optional<std::pair<int, int>> typedIn_; ///< The row and side, if that was the last edit.
    Deck deck_;                                  ///< To be kept or shared.
};

[[nodiscard]] Texts memberTexts(const Json& request, const char* key);

/// It may lie in the blank row after the last.
[[nodiscard]] DraftCell cellIn(const Json& request, const Draft& draft);

/// Asks the page for what reading a list needs. Only WebAssembly can link it.
void useBrowserForLists();

} // namespace cardmatch
