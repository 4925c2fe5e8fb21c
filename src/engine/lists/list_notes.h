#pragma once

#include "text.h"

#include <compare>

namespace cardmatch {

// What there is to tell about a reading. ListWords has the sentence for each kind, which takes the
// `values` in order.

/// A place in a list, or a file of a folder.
struct Where {
    enum class Unit { Line, Row, Column, ColumnsAfter, FormulasFrom, Sheet, Heading, Pair, File };

    Unit unit = Unit::Line;
    int number = 0;
    std::string name; ///< Of a sheet or a file.

    [[nodiscard]] static Where file(std::string name) { return {Unit::File, 0, std::move(name)}; }

    friend auto operator<=>(const Where&, const Where&) = default;
};

/// Something that did not become a pair.
struct Skip {
    enum class Kind {
        Declaration,
        Comment,
        Unlabelled,
        Hidden,
        Header,
        Title,
        TitleOrHalf,
        OutsideColumns,
        OneSide,
        RuledLine,
        FormulaError,
        TooLong,
        Occlusion,
        NoText,
        SpareColumn,
        HiddenColumn,
        TooManyColumns,
        Uncalculated,
        OtherSheet,
        Repeated,
        InDeck,
        Copy,
        SpareSound,
        BadFile, ///< Its one value is the host's own reason.
    };

    Where where;
    Kind kind = Kind::BadFile;
    Texts values;
};

/// Something that may have been read otherwise than it was meant.
struct Doubt {
    enum class Kind {
        NoSeparator,
        TwoSeparators,
        WeakSeparator,
        RepeatedMark,
        Punctuation,
        Comment,
        TakenForHeader,
        TakenForPair,
        Columns,
        NoSuchColumn,
        SoundsSide,
        GuessedEncoding,
        BrokenLetters,
        Sections,
        Cells,
        Equations,
        PictureBesideText,
        SeveralFiles,
        NumberFormat,
        LeftMarkup,
        LostFiles,
        FileNames,
        AddedList
    };

    /// The one of the ListOptions that would settle it.
    enum class Remedy { None, Columns, Header, Separator, Encoding, Sheet };

    Kind kind = Kind::Columns;
    Texts values;
    Where where;

    [[nodiscard]] Remedy remedy() const;
};

/// So much of something a list may have.
struct Limit {
    enum class Of {
        Bytes,
        Rows,
        Cells,
        Sheets,
        UnpackedBytes,
        Elements,
        Depth,
        Attributes,
        TagSize,
        Markdown,
        Entities,
        HtmlEffort
    };

    Of of = Of::Bytes;
    std::size_t most = 0;
};

namespace limits {
inline constexpr Limit bytes{Limit::Of::Bytes, 20'000'000};
inline constexpr Limit rows{Limit::Of::Rows, 100'000};   ///< Empty rows do not count.
inline constexpr Limit cells{Limit::Of::Cells, 500'000}; ///< In any format but plain text.
inline constexpr Limit sheets{Limit::Of::Sheets, 1000};
inline constexpr Limit unpackedBytes{Limit::Of::UnpackedBytes, 80'000'000};
inline constexpr Limit elements{Limit::Of::Elements, 3'000'000};
inline constexpr Limit depth{Limit::Of::Depth, 256}; ///< Of XML, so that its readers may recurse.
inline constexpr Limit attributes{Limit::Of::Attributes, 200};
inline constexpr Limit tagSize{Limit::Of::TagSize, 20'000'000};
} // namespace limits

inline constexpr int mostListColumns = 32;           ///< Any beyond are skipped.
inline constexpr std::size_t longestCardText = 1000; ///< A row with a longer side is skipped.

/// Why a list cannot be read at all. Those from BadColumn on are the fault of an option.
struct Refusal {
    enum class Kind {
        Empty,
        PastLimit,
        Damaged,
        Document,
        Spreadsheet,
        Archive,
        Binary,
        NotInEncoding,
        NeedsDesktop,
        SharedPage,
        BadColumn,
        BadEncoding,
        EmptySeparator,
        SameSeparators,
        NoSuchSheet
    };

    Kind kind = Kind::Damaged;
    Texts values; ///< The list's name comes first.
    Limit limit;
};

} // namespace cardmatch
