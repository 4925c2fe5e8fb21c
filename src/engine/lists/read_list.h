#pragma once

#include "list_host.h"
#include "sheet.h"

#include <variant>

namespace cardmatch {

// The ways in. Each tells the formats apart by their content, and needs the ListHost.

/// A reading may have no pairs. Its cards are yet to be made: see list_cards.h.
using ListOutcome = std::variant<Reading, Refusal>;

/// What the host should unpack at most of one entry of an archive.
inline constexpr std::size_t mostBytesOfPart = 250'000'000;

/// Its refusal says if an option makes no sense, whatever the list.
[[nodiscard]] ListJob listJob(std::string name, ListOptions options);

/// For a file that is no zip archive. Of one past limits::bytes, one byte more is enough.
[[nodiscard]] ListOutcome readListFile(std::string bytes, ListJob job);
[[nodiscard]] ListOutcome readListArchive(const Archive& archive, ListJob job);

struct PastedText {
    std::string text;
    std::string html; ///< The same with its formatting, if the clipboard offers that.
};

/// Its HTML is read if that has a table.
[[nodiscard]] ListOutcome readPastedList(const PastedText& pasted, const ListOptions& options = {});

struct PastedCells {
    std::vector<Texts> rows;
    int unusable = 0; ///< Rows that are hidden, unreadable or too long for a card.
    bool lostColumns = false;
    std::optional<Refusal> refusal;
};

/// Cells, or lines such as "dog - perro", for so many `columns`. Other lines are one cell each.
[[nodiscard]] PastedCells cellsOf(const PastedText& pasted, int columns);

/// Encodings worth offering in a menu. Many more are accepted.
[[nodiscard]] Texts usualEncodings();

/// One of a file's own words as an encoding reads it, by which a person can tell the right one.
[[nodiscard]] std::string sampleWord(const std::string& sample, const std::string& encoding);

} // namespace cardmatch
