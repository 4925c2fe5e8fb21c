#pragma once

#include "deck.h"
#include "list_notes.h"

#include <map>

namespace cardmatch {

/// The columns that hold a pair's sides, counted from 1. They may be the same.
struct ListColumns {
    int first = 1;
    int second = 2;

    /// To choose the other side's column is to swap them.
    [[nodiscard]] ListColumns with(int side, int column) const;

    friend bool operator==(const ListColumns&, const ListColumns&) = default;
};

/// How to read a list. Whatever is left out is worked out from the list.
struct ListOptions {
    std::optional<ListColumns> columns;
    std::optional<bool> header;

    /// Any text, in which `\t` and `\n` may be spelled out, or one of the names tab, comma,
    /// semicolon, space, spaces (two or more), newline, typed (any mix of - = : and arrows),
    /// brackets (around the second side) and labels (such as Q: and A:).
    std::optional<std::string> separator;
    std::optional<std::string> rowSeparator; ///< Written the same way. Usually a new line.
    std::optional<std::string> encoding;
    std::optional<std::string> sheet; ///< One of ReadingNotes::sheetNames.

    /// With what `change` sets, and without what no longer holds then.
    [[nodiscard]] ListOptions with(const ListOptions& change) const;

    friend bool operator==(const ListOptions&, const ListOptions&) = default;
};

/// The names of a side's picture and sound, as its source has them. Either may be empty.
struct SideFiles {
    std::string picture;
    std::string sound;

    /// The picture or the sound that a cell is the name of. Neither, for any other text.
    [[nodiscard]] static SideFiles namedBy(const std::string& cell);

    friend bool operator==(const SideFiles&, const SideFiles&) = default;
};

/// A picture within a document, of which only what the document shows may be used.
struct HeldPicture {
    std::string entry; ///< Of the archive, unless there is `base64`.
    std::string base64;
    std::array<double, 4> margins{}; ///< Cut off at the left, top, right and bottom.
    bool isInInches = false; ///< At its own resolution. Otherwise they are shares of its size.

    friend bool operator==(const HeldPicture&, const HeldPicture&) = default;
};

/// How a source was read, and what to check.
struct ReadingNotes {
    std::vector<Skip> skipped;
    std::vector<Doubt> doubts;

    /// As given or worked out; reading again with these gives the same rows. What does not apply,
    /// such as a workbook's encoding, is left out.
    ListOptions used;
    Texts columnNames;          ///< One for each column, empty where no header names it.
    Texts columnStarts;         ///< The first cells of each column, to choose it by.
    Texts sheetNames;           ///< Of the lists in a workbook, a document or an Anki package.
    std::string encodingSample; ///< A few of a text file's bytes, for sampleWord().

    /// Only the first doubt of each kind is kept.
    void doubt(Sentence kind, Texts values = {}, Where where = {});
    void skipOnce(const Skip& skip); ///< Once for each place.
};

struct ReadSide {
    std::string source; ///< Its text or, if it has none, the name of one of its files.
    SideFiles files;

    friend bool operator==(const ReadSide&, const ReadSide&) = default;
};

struct ReadPair {
    std::array<ReadSide, 2> sides;
    Where where;
    Pair pair; ///< Of a list, only after makeCards().

    friend bool operator==(const ReadPair&, const ReadPair&) = default;
};

/// What was found in a list, a folder or a deck.
struct Reading {
    /// Pictures stands for a folder or a selection, which may hold sounds too.
    enum class Kind { Pictures, WordList, DeckFile };

    Kind kind = Kind::Pictures;
    std::string id; ///< The same for the same source.
    std::string title;
    Voices voices;
    std::vector<ReadPair> pairs; ///< In the source's order.
    ReadingNotes notes;
    std::map<std::string, HeldPicture> heldPictures; ///< By the names that the sides have for them.

    /// A deck that is already made, for example to edit it.
    [[nodiscard]] static Reading of(const Deck& deck);

    [[nodiscard]] Deck deck() const;
};

} // namespace cardmatch
