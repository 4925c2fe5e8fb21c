#include "list_words.h"

#include <map>

namespace cardmatch {

std::string ListWords::place(const Where& where) {
    using enum Where::Unit;
    static const std::map<Where::Unit, const char*> names{
        {Line, CARD_MATCH_TR_NOOP("line %1")},
        {Row, CARD_MATCH_TR_NOOP("row %1")},
        {Column, CARD_MATCH_TR_NOOP("column %1")},
        {ColumnsAfter, CARD_MATCH_TR_NOOP("columns after %1")},
        {FormulasFrom, CARD_MATCH_TR_NOOP("formulas from row %1 on")},
        {Sheet, CARD_MATCH_TR_NOOP("sheet “%1”")},
        {Heading, CARD_MATCH_TR_NOOP("heading")},
        {Pair, CARD_MATCH_TR_NOOP("pair %1")}};
    const std::string value = where.unit == Sheet ? where.name : std::to_string(where.number);
    return where.unit == File ? where.name : filled(tr(names.at(where.unit)), {value});
}

std::string ListWords::reason(const Skip& skip) {
    using enum Skip::Kind;
    static const std::map<Skip::Kind, const char*> reasons{
        {Declaration, CARD_MATCH_TR_NOOP("“%1” describes the file.")},
        {Comment, CARD_MATCH_TR_NOOP("“%1” is a comment.")},
        {Unlabelled, CARD_MATCH_TR_NOOP("“%1” is outside the labelled sides.")},
        {Hidden, CARD_MATCH_TR_NOOP("“%1” is hidden or filtered out.")},
        {Header, CARD_MATCH_TR_NOOP("“%1” is a header.")},
        {Title, CARD_MATCH_TR_NOOP("“%1” is a title.")},
        {TitleOrHalf, CARD_MATCH_TR_NOOP("“%1” is a title, or has only one side.")},
        {OutsideColumns, CARD_MATCH_TR_NOOP("“%1” is outside the chosen columns.")},
        {OneSide, CARD_MATCH_TR_NOOP("“%1” has only one side.")},
        {RuledLine, CARD_MATCH_TR_NOOP("“%1” is a ruled line.")},
        {FormulaError, CARD_MATCH_TR_NOOP("“%1” has a formula's error in place of a side.")},
        {TooLong, CARD_MATCH_TR_NOOP("“%1” is too long: a card can have %2 characters.")},
        {Occlusion, CARD_MATCH_TR_NOOP("It hides parts of a picture.")},
        {NoText, CARD_MATCH_TR_NOOP("It has no text.")},
        {SpareColumn,
         CARD_MATCH_TR_NOOP("Only two columns are used. This one starts with “%1” in %2.")},
        {HiddenColumn, CARD_MATCH_TR_NOOP("It is hidden.")},
        {TooManyColumns, CARD_MATCH_TR_NOOP("So many columns are not read.")},
        {Uncalculated,
         CARD_MATCH_TR_NOOP(
             "Their results were not saved. Open the file in a spreadsheet and save it again.")},
        {OtherSheet,
         CARD_MATCH_TR_NOOP("It is no part of the list that was read. You can choose it instead.")},
        {Repeated, CARD_MATCH_TR_NOOP("the same pair as %1")},
        {InDeck, CARD_MATCH_TR_NOOP("already in this deck")},
        {Copy, CARD_MATCH_TR_NOOP("an exact copy of %1")},
        {SpareSound,
         CARD_MATCH_TR_NOOP("the picture of this name was skipped, or has another sound")}};
    return skip.kind == BadFile ? skip.values.front()
                                : filled(tr(reasons.at(skip.kind)), skip.values);
}

std::string ListWords::skip(const Skip& skip) {
    return filled(tr("%1: %2"), {place(skip.where), reason(skip)});
}

// A doubt's place is its last value.
std::string ListWords::doubt(const Doubt& doubt) {
    using enum Doubt::Kind;
    static const std::map<Doubt::Kind, const char*> sentences{
        {NoSeparator, CARD_MATCH_TR_NOOP("Nothing was found that separates two sides. Write each "
                                         "pair like “dog - perro”, or give the separator.")},
        {TwoSeparators, CARD_MATCH_TR_NOOP("Both “%1” and “%2” could separate the sides, and “%1” "
                                           "was used. Give the separator to settle it.")},
        {WeakSeparator, CARD_MATCH_TR_NOOP("It is unclear what separates the sides, and “%1” was "
                                           "used. Give the separator to settle it.")},
        {RepeatedMark,
         CARD_MATCH_TR_NOOP(
             "“%1” in %2 could be split in more than one place, and was split at the first. Give "
             "the exact separator, or use one that the words do not contain.")},
        {Punctuation, CARD_MATCH_TR_NOOP("In %2, a “%1” before a space was read as part of the "
                                         "text. If it starts another column, remove the space.")},
        {Comment,
         CARD_MATCH_TR_NOOP(
             "“%1” in %2 was taken for a comment. If it is a pair, move it below another pair.")},
        {TakenForHeader,
         CARD_MATCH_TR_NOOP(
             "“%1” in %2 was taken for a header. If it is a pair, say that there is no header.")},
        {TakenForPair, CARD_MATCH_TR_NOOP("“%1” in %2 was taken for a pair. If it names the "
                                          "columns, say that there is a header.")},
        {Columns, CARD_MATCH_TR_NOOP("More than two columns could be the sides, and %1 and %2 were "
                                     "used. Choose the columns to settle it.")},
        {NoSuchColumn,
         CARD_MATCH_TR_NOOP(
             "The list has no column %1. Choose other columns, or another separator.")},
        {SoundsSide, CARD_MATCH_TR_NOOP("The sounds of column %1 were put on the first side. If "
                                        "they belong to the second, swap the columns.")},
        {GuessedEncoding, CARD_MATCH_TR_NOOP("The file does not say its encoding, so %1 is a "
                                             "guess. If “%2” looks wrong, choose another.")},
        {BrokenLetters,
         CARD_MATCH_TR_NOOP(
             "Some letters, as in “%1”, are not valid %2. Choose another encoding.")},
        {Sections, CARD_MATCH_TR_NOOP("Each heading was paired with the text below it. If the "
                                      "pairs are elsewhere, choose the text or a table.")},
        {Cells, CARD_MATCH_TR_NOOP("Each cell of the table was read as a whole pair. If its "
                                   "columns are the sides, choose the table.")},
        {Equations,
         CARD_MATCH_TR_NOOP("The document has equations or other objects, which cards cannot show "
                            "as they are. Check those pairs, or type them as text.")},
        {PictureBesideText,
         CARD_MATCH_TR_NOOP("Some cells have a picture beside their text, and only the text was "
                            "used. To use the pictures, give them a column of their own.")},
        {SeveralFiles, CARD_MATCH_TR_NOOP("Some fields have several pictures or several sounds. A "
                                          "card has only the first of each.")},
        {NumberFormat,
         CARD_MATCH_TR_NOOP(
             "The format of the number %1 in %2 is not understood, so such numbers are shown "
             "plainly. To get them as they look, copy the cells and paste them.")},
        {LeftMarkup,
         CARD_MATCH_TR_NOOP("“%1” in %2 has a formula, a code or a special sign that cards cannot "
                            "show as it was meant. Check such pairs, or type them as plain text.")},
        {LostFiles, CARD_MATCH_TR_NOOP("Some pairs were kept without a picture or a sound that "
                                       "cannot be used (%1 in all). The first is at %3: %2.")},
        {FileNames,
         CARD_MATCH_TR_NOOP("Some cells look like the names of pictures or sounds, and are taken "
                            "as text. To use the files, save the list beside them and open it.")},
        {AddedList, CARD_MATCH_TR_NOOP("To choose how an added list is read, open it by itself.")}};
    Texts values = doubt.values;
    values.push_back(place(doubt.where));
    return filled(tr(sentences.at(doubt.kind)), values);
}

std::string ListWords::refusal(const Refusal& refusal) {
    using enum Refusal::Kind;
    static const std::map<Refusal::Kind, const char*> sentences{
        {Empty,
         CARD_MATCH_TR_NOOP("%1 is empty. A list has a pair in each row, such as “dog - perro”.")},
        {PastLimit, CARD_MATCH_TR_NOOP("%1 is too large or too complex: the limit is %2. Copy the "
                                       "list, or a part of it, into a file of its own.")},
        {Damaged, CARD_MATCH_TR_NOOP(
                      "%1 is damaged. Open it in the program that made it, and save it again.")},
        {Document,
         CARD_MATCH_TR_NOOP("%1 is a kind of document that cannot be read. Open it, copy the list "
                            "and paste it, or save it as .docx or .odt, without a password.")},
        {Spreadsheet, CARD_MATCH_TR_NOOP("%1 is a kind of spreadsheet that cannot be read. Open it "
                                         "and save it as .xlsx or CSV, without a password.")},
        {Archive, CARD_MATCH_TR_NOOP("%1 is an archive, not a word list. Unpack it first.")},
        {Binary,
         CARD_MATCH_TR_NOOP(
             "%1 is a binary file, not a word list. Save the list as CSV, plain text or .xlsx.")},
        {NotInEncoding, CARD_MATCH_TR_NOOP("%1 is not text in that encoding. Choose another.")},
        {NeedsDesktop, CARD_MATCH_TR_NOOP("Only the desktop program reads files like %1. Export "
                                          "the list as plain text, or copy and paste it.")},
        {SharedPage, CARD_MATCH_TR_NOOP("%1 is a game to play in a browser. To change its deck, "
                                        "open the list or the deck file that it was made from.")},
        {BadColumn, CARD_MATCH_TR_NOOP("Columns are counted from 1, as in 1,3.")},
        {BadEncoding, CARD_MATCH_TR_NOOP("There is no encoding “%2”. Usual ones are %3.")},
        {EmptySeparator,
         CARD_MATCH_TR_NOOP(
             "A separator cannot be empty. Give its text, or a name such as tab or comma.")},
        {SameSeparators,
         CARD_MATCH_TR_NOOP("The separator and the row separator must be different.")},
        {NoSuchSheet, CARD_MATCH_TR_NOOP("%1 has no sheet “%2”. It has “%3”.")}};
    Texts values = refusal.values;
    values.push_back(limit(refusal.limit));
    return filled(tr(sentences.at(refusal.kind)), values);
}

// %2 is the number in millions.
std::string ListWords::limit(Limit limit) {
    using enum Limit::Of;
    static const std::map<Limit::Of, const char*> amounts{
        {Bytes, CARD_MATCH_TR_NOOP("%2 MB")},
        {Rows, CARD_MATCH_TR_NOOP("%1 rows")},
        {Cells, CARD_MATCH_TR_NOOP("%1 cells or styles")},
        {Sheets, CARD_MATCH_TR_NOOP("%1 sheets")},
        {UnpackedBytes, CARD_MATCH_TR_NOOP("%2 MB once unpacked")},
        {Elements, CARD_MATCH_TR_NOOP("%2 million tags")},
        {Depth, CARD_MATCH_TR_NOOP("%1 tags within each other")},
        {Attributes, CARD_MATCH_TR_NOOP("%1 attributes in a tag")},
        {TagSize, CARD_MATCH_TR_NOOP("%2 MB in one tag or text")},
        {Markdown, CARD_MATCH_TR_NOOP("%2 MB of Markdown")},
        {Entities, CARD_MATCH_TR_NOOP("XML without entities of its own")},
        {HtmlEffort, CARD_MATCH_TR_NOOP("one second's work for each MB of HTML")}};
    return filled(tr(amounts.at(limit.of)),
                  {std::to_string(limit.most), std::to_string(limit.most / 1'000'000)});
}

std::string ListWords::separator(const std::string& name) {
    const std::map<std::string, std::string> titles{{"tab", tr("Tab")},
                                                    {"comma", tr("Comma")},
                                                    {"semicolon", tr("Semicolon")},
                                                    {"typed", tr("Dash, = or :")},
                                                    {"pipe", tr("Vertical bar")},
                                                    {"space", tr("Space")},
                                                    {"spaces", tr("Several spaces")},
                                                    {"newline", tr("New line")},
                                                    {"brackets", tr("Brackets")},
                                                    {"labels", tr("Labels, as in Q: and A:")},
                                                    {"\\n\\n", tr("Empty line")}};
    return titles.contains(name) ? titles.at(name) : name;
}

} // namespace cardmatch
