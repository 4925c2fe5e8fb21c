#pragma once

#include "json_fields.h"

namespace cardmatch {

/// The games and decks that a page offers.
class PageSources {
public:
    /// From the content that the page was written with.
    explicit PageSources(const Json& content);

    [[nodiscard]] std::span<const CardSource> all() const { return sources_; }

    /// Null if it is not on offer.
    [[nodiscard]] const CardSource* find(std::string_view id) const;

    /// Whatever the choice lacks or has wrong takes its usual value. The usual deal is a random
    /// one.
    [[nodiscard]] Setup setupOf(const Json& choice) const;
    [[nodiscard]] static Json choiceOf(const Setup& setup);

private:
    std::vector<CardSource> sources_;
};

} // namespace cardmatch
