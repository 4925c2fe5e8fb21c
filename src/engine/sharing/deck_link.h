#pragma once

#include "page_content.h"

// A link is a site's address and a fragment, which no server sees: see docs/reference/files.md. The
// host packs the text with zlib, and spells that in Base64 for addresses.
namespace cardmatch::deck_link {

/// What a QR code can hold.
inline constexpr std::size_t longest = 2900;
inline constexpr std::size_t mostTextBytes = 100'000;

enum class Fault { None, NotWords, TooLong, BadAddress, Cut, Newer };

struct Link {
    std::string text;
    Fault fault = Fault::None;
};

/// The text to pack.
[[nodiscard]] Link contentOf(const PageOptions& options);

/// Whatever the address has after a # is dropped.
[[nodiscard]] Link linkOf(std::string_view address, const std::string& packed);
[[nodiscard]] bool isAddress(std::string_view address);

/// From what follows the #. A full stop or a bracket may have stuck to its end.
[[nodiscard]] Link packedIn(std::string_view fragment);

/// Of the unpacked text. Nothing if it is no deck that can be played.
[[nodiscard]] std::optional<PageOptions> read(std::string_view content, PlainText plain);

} // namespace cardmatch::deck_link
