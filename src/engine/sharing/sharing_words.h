#pragma once

#include "deck_file.h"
#include "deck_link.h"
#include "text.h"

namespace cardmatch {

/// What is said when a deck cannot leave or arrive, and what to do then.
class SharingWords {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::SharingWords)

public:
    [[nodiscard]] static std::string link(deck_link::Fault fault);

    /// `name` is that of the deck file.
    [[nodiscard]] static std::string deckFile(deck_file::Opened::Error error,
                                              const std::string& name);
    [[nodiscard]] static std::string swollenFile(const std::string& name);

    /// The sizes are such as "3.1 MB".
    [[nodiscard]] static std::string largePage(const std::string& size, const std::string& limit);

    /// Empty unless a platform cannot keep the progress of so many words.
    [[nodiscard]] static std::string inParts(const PageOptions& options);

    /// What to do with a page or a package that was saved.
    [[nodiscard]] static std::string nextStep(const PageOptions& options);

    /// For a viewer that runs no scripts.
    [[nodiscard]] static std::string inPreview();
};

} // namespace cardmatch
