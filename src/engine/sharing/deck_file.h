#pragma once

#include "deck.h"
#include "deck_limits.h"

#include <map>

// A deck file is a zip archive of deck.json, pictures/ and sounds/. The host zips and unzips.

namespace cardmatch::deck_file {

inline constexpr auto suffix = ".cmdeck";
inline constexpr auto deckEntry = "deck.json";
inline constexpr int mostPairs = 100'000;
inline constexpr int mostTextBytes = 40'000'000;

/// Where the archive has a Side::picture or a Side::sound.
[[nodiscard]] std::string entryOf(const std::string& file);

/// For all of those together, which hardly compress. It keeps a small file from filling a disk.
[[nodiscard]] long long mostUnpackedBytes(long long archiveBytes);

/// What to write as deckEntry. Nothing for a deck that is too large to be opened again.
[[nodiscard]] std::optional<std::string> write(const Deck& deck);

struct Opened {
    enum class Error { None, Newer, Damaged, TooLarge };

    Deck deck;
    Error error = Error::None;
};

[[nodiscard]] Opened read(std::string_view text, PlainText plain);

/// The host names a file by its content, so that none can stand in for another deck's. `newNames`
/// has every file of the deck.
[[nodiscard]] Deck withFilesRenamed(Deck deck, const std::map<std::string, std::string>& newNames,
                                    PlainText plain);

} // namespace cardmatch::deck_file
