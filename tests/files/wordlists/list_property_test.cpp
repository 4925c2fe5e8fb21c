#include "list_files.h"

#include <rapidcheck/gtest.h>

namespace cardmatch {
namespace {

QString anyOfTexts(const QStringList& texts) {
    return texts[*rc::gen::inRange<qsizetype>(0, texts.size())];
}

bool coinFlip() {
    return *rc::gen::arbitrary<bool>();
}

/// A list of pairs, and the same as someone saved it.
struct SavedList {
    SavedList(const QString& separator, const QStringList& words, bool quoted) {
        const QString lineEnd = anyOfTexts({"\n", "\r\n", "\r"});
        const QString padding = anyOfTexts({"", " ", "\u00A0"});
        const auto cell = [&](QString word) {
            const bool needsQuotes =
                word.contains(separator) || word.contains(u'"') || word.contains(u'\n');
            return quoted && needsQuotes ? u'"' + word.replace("\"", "\"\"") + u'"'
                                         : word + padding;
        };
        if (coinFlip()) {
            text += "Things to learn" + lineEnd + lineEnd;
            ++headingRows;
        }
        if (coinFlip()) {
            text += anyOfTexts({"Term", "ENGLISH"}) + separator +
                    anyOfTexts({"meaning", "Français"}) + lineEnd;
            ++headingRows;
        }
        for (int row = *rc::gen::inRange(3, 8); row > 0; --row) {
            const QString first = anyOfTexts(words);
            const QString second = anyOfTexts(words);
            pairs.pairs.push_back(
                {{ReadSide{first.toStdString()}, ReadSide{second.toStdString()}}});
            text += cell(first) + separator + cell(second);
            text += coinFlip() ? lineEnd : lineEnd + lineEnd;
        }
    }

    void assertIsReadBack() const {
        RC_LOG() << text.toStdString();
        const WordList list = readPasted(text);
        RC_ASSERT(pairsOf(list) == pairsOf(pairs));
        RC_ASSERT(list.notes.skipped.size() == headingRows);
    }

    WordList pairs;
    QString text;
    std::size_t headingRows = 0;
};

RC_GTEST_PROP(ListProperty, ASavedTableGivesItsPairs, ()) {
    SavedList(anyOfTexts({",", ";", "\t", "|"}),
              {"owl", "snow owl", "007", "=2*3", "<u>", "R&B", "well, then", "say \"ah\"",
               "up\ndown", "بومة", "🦉", "x-ray", "9 - 4"},
              true)
        .assertIsReadBack();
}

RC_GTEST_PROP(ListProperty, ATypedListGivesItsPairs, ()) {
    SavedList(anyOfTexts({" - ", " – ", " = ", ": ", " -> "}),
              {"owl", "snow owl", "x-ray", "l'été", "well, then", "\"ah\"", "8:30 pm", "梟"}, false)
        .assertIsReadBack();
}

RC_GTEST_PROP(ListProperty, AnyTextReadsTheSameWithTheOptionsItReports, ()) {
    const QStringList pieces{"owl", "Word", "German", "1", "2. ", ",",  ";", "\t", "\"",
                             " ",   " - ",  "=",      ":", "\n",  "\n", "|", "#"};
    QString text = "x";
    for (int count = *rc::gen::inRange(0, 30); count > 0; --count) {
        text += anyOfTexts(pieces);
    }
    RC_LOG() << text.toStdString();
    const WordList list = readPasted(text);
    RC_ASSERT(!list.pairs.empty() || !list.notes.skipped.empty());
    RC_ASSERT(pairsOf(readPasted(text, list.notes.used)) == pairsOf(list));
}

// The sanitized build also checks each index into a text here.
RC_GTEST_PROP(ListProperty, NoTextOrSeparatorGivesABlankSide, ()) {
    const QStringList pieces{"owl", "Side 1", "A",      "1.",     ",",           ";",
                             ";;",  "\t",     "\"",     "\"\"",   " ",           " - ",
                             "-",   "=",      "\n",     "\n\n",   "\r",          "•",
                             "#",   "<br>",   "\u00A0", "\u200B", "#separator:", "#html:true\n"};
    QString text;
    for (int count = *rc::gen::inRange(0, 20); count > 0; --count) {
        text += anyOfTexts(pieces);
    }
    text.insert(*rc::gen::inRange<qsizetype>(0, text.size() + 1), u'x');
    ListOptions options;
    if (coinFlip()) {
        options.separator =
            anyOfTexts({"typed", "comma", "tab", "space", "spaces", " - ", ";;"}).toStdString();
    }
    if (coinFlip()) {
        options.rowSeparator = anyOfTexts({";", "\\n\\n", "="}).toStdString();
    }
    RC_LOG() << text.toStdString();
    for (const ReadPair& row : readPasted(text, options).pairs) {
        RC_ASSERT(!trimmed(row.sides[0].source).empty() && !trimmed(row.sides[1].source).empty());
    }
}

} // namespace
} // namespace cardmatch
