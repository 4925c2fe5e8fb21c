#pragma once

#include "json_fields.h"

#include <deque>

namespace cardmatch {

/// The games and decks that a page offers.
class PageSources {
public:
    /// From the content that the page was written with. Its decks are read only when one is needed.
    PageSources(const Json& content, PlainText plain, std::function<Json()> readDecks);

    [[nodiscard]] const std::deque<CardSource>& all() const;

    /// They are read again when one is next needed.
    void forgetDecks();

    /// Null if it is not on offer.
    [[nodiscard]] const CardSource* find(std::string_view id) const;

    /// Whatever the choice lacks or has wrong takes its usual value. The usual deal is a random
    /// one.
    [[nodiscard]] Setup setupOf(const Json& choice) const;
    [[nodiscard]] static Json choiceOf(const Setup& setup);

private:
    PlainText plain_;
    mutable std::deque<CardSource> sources_;
    std::function<Json()> readDecks_;
    mutable bool hasDecks_ = false;
};

} // namespace cardmatch
