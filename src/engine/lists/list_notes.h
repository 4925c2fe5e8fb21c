#pragma once

#include "text.h"

#include <compare>

namespace cardmatch {

// What there is to tell about a reading. ListWords puts it into the user's language.

/// The English for one kind of note, which also tells the kinds apart. It takes the note's `values`
/// in order. None names a flag or a control: a front end adds its own, from Doubt::remedy().
using Sentence = std::string_view;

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
    CARD_MATCH_TR_FUNCTIONS(cardmatch::ListWords)

    static constexpr Sentence declaration = CARD_MATCH_TR_NOOP("“%1” describes the file.");
    static constexpr Sentence commentLine = CARD_MATCH_TR_NOOP("“%1” is a comment.");
    static constexpr Sentence unlabelled =
        CARD_MATCH_TR_NOOP("“%1” is outside the labelled sides.");
    static constexpr Sentence hidden = CARD_MATCH_TR_NOOP("“%1” is hidden or filtered out.");
    static constexpr Sentence header = CARD_MATCH_TR_NOOP("“%1” is a header.");
    static constexpr Sentence title = CARD_MATCH_TR_NOOP("“%1” is a title.");
    static constexpr Sentence titleOrHalf =
        CARD_MATCH_TR_NOOP("“%1” is a title, or has only one side.");
    static constexpr Sentence outsideColumns =
        CARD_MATCH_TR_NOOP("“%1” is outside the chosen columns.");
    static constexpr Sentence oneSide = CARD_MATCH_TR_NOOP("“%1” has only one side.");
    static constexpr Sentence ruledLine = CARD_MATCH_TR_NOOP("“%1” is a ruled line.");
    static constexpr Sentence formulaError =
        CARD_MATCH_TR_NOOP("“%1” has a formula's error in place of a side.");
    static constexpr Sentence tooLong =
        CARD_MATCH_TR_NOOP("“%1” is too long: a card can have %2 characters.");
    static constexpr Sentence occlusion = CARD_MATCH_TR_NOOP("It hides parts of a picture.");
    static constexpr Sentence noText = CARD_MATCH_TR_NOOP("It has no text.");
    static constexpr Sentence spareColumn =
        CARD_MATCH_TR_NOOP("Only two columns are used. This one starts with “%1” in %2.");
    static constexpr Sentence hiddenColumn = CARD_MATCH_TR_NOOP("It is hidden.");
    static constexpr Sentence tooManyColumns = CARD_MATCH_TR_NOOP("So many columns are not read.");
    static constexpr Sentence uncalculated = CARD_MATCH_TR_NOOP(
        "Their results were not saved. Open the file in a spreadsheet and save it again.");
    static constexpr Sentence otherSheet =
        CARD_MATCH_TR_NOOP("It is no part of the list that was read. You can choose it instead.");
    static constexpr Sentence repeated = CARD_MATCH_TR_NOOP("the same pair as %1");
    static constexpr Sentence inDeck = CARD_MATCH_TR_NOOP("already in this deck");
    static constexpr Sentence copy = CARD_MATCH_TR_NOOP("an exact copy of %1");
    static constexpr Sentence spareSound =
        CARD_MATCH_TR_NOOP("the picture of this name was skipped, or has another sound");
    static constexpr Sentence badFile = "%1"; ///< The host's own reason.

    Where where;
    Sentence kind = badFile;
    Texts values;

    [[nodiscard]] static Skip ofFile(const std::string& name, const std::string& problem) {
        return {Where::file(name), badFile, {problem}};
    }
};

/// Something that may have been read otherwise than it was meant. Its place is its last value.
struct Doubt {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::ListWords)

    static constexpr Sentence noSeparator =
        CARD_MATCH_TR_NOOP("Nothing was found that separates two sides. Write each pair like “dog "
                           "- perro”, or give the separator.");
    static constexpr Sentence twoSeparators =
        CARD_MATCH_TR_NOOP("Both “%1” and “%2” could separate the sides, and “%1” was used. Give "
                           "the separator to settle it.");
    static constexpr Sentence weakSeparator =
        CARD_MATCH_TR_NOOP("It is unclear what separates the sides, and “%1” was used. Give the "
                           "separator to settle it.");
    static constexpr Sentence repeatedMark = CARD_MATCH_TR_NOOP(
        "“%1” in %2 could be split in more than one place, and was split at the first. Give the "
        "exact separator, or use one that the words do not contain.");
    static constexpr Sentence punctuation =
        CARD_MATCH_TR_NOOP("In %2, a “%1” before a space was read as part of the text. If it "
                           "starts another column, remove the space.");
    static constexpr Sentence commentLine = CARD_MATCH_TR_NOOP(
        "“%1” in %2 was taken for a comment. If it is a pair, move it below another pair.");
    static constexpr Sentence takenForHeader = CARD_MATCH_TR_NOOP(
        "“%1” in %2 was taken for a header. If it is a pair, say that there is no header.");
    static constexpr Sentence takenForPair = CARD_MATCH_TR_NOOP(
        "“%1” in %2 was taken for a pair. If it names the columns, say that there is a header.");
    static constexpr Sentence columns =
        CARD_MATCH_TR_NOOP("More than two columns could be the sides, and %1 and %2 were used. "
                           "Choose the columns to settle it.");
    static constexpr Sentence noSuchColumn = CARD_MATCH_TR_NOOP(
        "The list has no column %1. Choose other columns, or another separator.");
    static constexpr Sentence soundsSide =
        CARD_MATCH_TR_NOOP("The sounds of column %1 were put on the first side. If they belong to "
                           "the second, swap the columns.");
    static constexpr Sentence guessedEncoding =
        CARD_MATCH_TR_NOOP("The file does not say its encoding, so %1 is a guess. If “%2” looks "
                           "wrong, choose another.");
    static constexpr Sentence brokenLetters =
        CARD_MATCH_TR_NOOP("Some letters, as in “%1”, are not valid %2. Choose another encoding.");
    static constexpr Sentence sections =
        CARD_MATCH_TR_NOOP("Each heading was paired with the text below it. If the pairs are "
                           "elsewhere, choose the text or a table.");
    static constexpr Sentence cells =
        CARD_MATCH_TR_NOOP("Each cell of the table was read as a whole pair. If its columns are "
                           "the sides, choose the table.");
    static constexpr Sentence equations =
        CARD_MATCH_TR_NOOP("The document has equations or other objects, which cards cannot show "
                           "as they are. Check those pairs, or type them as text.");
    static constexpr Sentence pictureBesideText =
        CARD_MATCH_TR_NOOP("Some cells have a picture beside their text, and only the text was "
                           "used. To use the pictures, give them a column of their own.");
    static constexpr Sentence severalFiles = CARD_MATCH_TR_NOOP(
        "Some fields have several pictures or several sounds. A card has only the first of each.");
    static constexpr Sentence numberFormat = CARD_MATCH_TR_NOOP(
        "The format of the number %1 in %2 is not understood, so such numbers are shown plainly. "
        "To get them as they look, copy the cells and paste them.");
    static constexpr Sentence leftMarkup =
        CARD_MATCH_TR_NOOP("“%1” in %2 has a formula, a code or a special sign that cards cannot "
                           "show as it was meant. Check such pairs, or type them as plain text.");
    static constexpr Sentence lostFiles =
        CARD_MATCH_TR_NOOP("Some pairs were kept without a picture or a sound that cannot be used "
                           "(%1 in all). The first is at %3: %2.");
    static constexpr Sentence fileNames =
        CARD_MATCH_TR_NOOP("Some cells look like the names of pictures or sounds, and are taken as "
                           "text. To use the files, save the list beside them and open it.");
    static constexpr Sentence addedList =
        CARD_MATCH_TR_NOOP("To choose how an added list is read, open it by itself.");

    /// The one of the ListOptions that would settle it.
    enum class Remedy { None, Columns, Header, Separator, Encoding, Sheet };

    Sentence kind;
    Texts values;
    Where where;

    [[nodiscard]] Remedy remedy() const;
};

/// So much of something a list may have.
struct Limit {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::ListWords)

    // %2 is the number in millions.
    static constexpr Sentence bytes = CARD_MATCH_TR_NOOP("%2 MB");
    static constexpr Sentence rows = CARD_MATCH_TR_NOOP("%1 rows");
    static constexpr Sentence cells = CARD_MATCH_TR_NOOP("%1 cells or styles");
    static constexpr Sentence sheets = CARD_MATCH_TR_NOOP("%1 sheets");
    static constexpr Sentence unpackedBytes = CARD_MATCH_TR_NOOP("%2 MB once unpacked");
    static constexpr Sentence elements = CARD_MATCH_TR_NOOP("%2 million tags");
    static constexpr Sentence depth = CARD_MATCH_TR_NOOP("%1 tags within each other");
    static constexpr Sentence attributes = CARD_MATCH_TR_NOOP("%1 attributes in a tag");
    static constexpr Sentence tagSize = CARD_MATCH_TR_NOOP("%2 MB in one tag or text");
    static constexpr Sentence markdown = CARD_MATCH_TR_NOOP("%2 MB of Markdown");
    static constexpr Sentence entities = CARD_MATCH_TR_NOOP("XML without entities of its own");
    static constexpr Sentence htmlEffort =
        CARD_MATCH_TR_NOOP("one second's work for each MB of HTML");

    Sentence of;
    std::size_t most = 0;
};

namespace limits {
inline constexpr Limit bytes{Limit::bytes, 20'000'000};
inline constexpr Limit rows{Limit::rows, 100'000};   ///< Empty rows do not count.
inline constexpr Limit cells{Limit::cells, 500'000}; ///< In any format but plain text.
inline constexpr Limit sheets{Limit::sheets, 1000};
inline constexpr Limit unpackedBytes{Limit::unpackedBytes, 80'000'000};
inline constexpr Limit elements{Limit::elements, 3'000'000};
inline constexpr Limit depth{Limit::depth, 256}; ///< Of XML, so that its readers may recurse.
inline constexpr Limit attributes{Limit::attributes, 200};
inline constexpr Limit tagSize{Limit::tagSize, 20'000'000};
} // namespace limits

inline constexpr int mostListColumns = 32;           ///< Any beyond are skipped.
inline constexpr std::size_t longestCardText = 1000; ///< A row with a longer side is skipped.

/// Why a list cannot be read at all.
struct Refusal {
    CARD_MATCH_TR_FUNCTIONS(cardmatch::ListWords)

    static constexpr Sentence empty =
        CARD_MATCH_TR_NOOP("%1 is empty. A list has a pair in each row, such as “dog - perro”.");
    static constexpr Sentence pastLimit =
        CARD_MATCH_TR_NOOP("%1 is too large or too complex: the limit is %2. Copy the list, or a "
                           "part of it, into a file of its own.");
    static constexpr Sentence damaged = CARD_MATCH_TR_NOOP(
        "%1 is damaged. Open it in the program that made it, and save it again.");
    static constexpr Sentence document =
        CARD_MATCH_TR_NOOP("%1 is a kind of document that cannot be read. Open it, copy the list "
                           "and paste it, or save it as .docx or .odt, without a password.");
    static constexpr Sentence spreadsheet =
        CARD_MATCH_TR_NOOP("%1 is a kind of spreadsheet that cannot be read. Open it and save it "
                           "as .xlsx or CSV, without a password.");
    static constexpr Sentence archive =
        CARD_MATCH_TR_NOOP("%1 is an archive, not a word list. Unpack it first.");
    static constexpr Sentence binary = CARD_MATCH_TR_NOOP(
        "%1 is a binary file, not a word list. Save the list as CSV, plain text or .xlsx.");
    static constexpr Sentence notInEncoding =
        CARD_MATCH_TR_NOOP("%1 is not text in that encoding. Choose another.");
    static constexpr Sentence needsDesktop =
        CARD_MATCH_TR_NOOP("Only the desktop program reads files like %1. Export the list as plain "
                           "text, or copy and paste it.");
    static constexpr Sentence sharedPage =
        CARD_MATCH_TR_NOOP("%1 is a game to play in a browser. To change its deck, open the list "
                           "or the deck file that it was made from.");
    static constexpr Sentence badColumn =
        CARD_MATCH_TR_NOOP("Columns are counted from 1, as in 1,3.");
    static constexpr Sentence badEncoding =
        CARD_MATCH_TR_NOOP("There is no encoding “%2”. Usual ones are %3.");
    static constexpr Sentence emptySeparator = CARD_MATCH_TR_NOOP(
        "A separator cannot be empty. Give its text, or a name such as tab or comma.");
    static constexpr Sentence sameSeparators =
        CARD_MATCH_TR_NOOP("The separator and the row separator must be different.");
    static constexpr Sentence noSuchSheet =
        CARD_MATCH_TR_NOOP("%1 has no sheet “%2”. It has “%3”.");

    Sentence kind;
    Texts values; ///< The list's name comes first.
    Limit limit;

    [[nodiscard]] bool isFaultOfOption() const {
        return kind == badColumn || kind == badEncoding || kind == emptySeparator ||
               kind == sameSeparators || kind == noSuchSheet;
    }
};

} // namespace cardmatch
