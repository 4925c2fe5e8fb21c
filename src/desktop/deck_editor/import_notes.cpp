#include "import_notes.h"

#include "deck_deal.h"

#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr std::size_t mostListedSkips = 1000;

/// The dialog has a control for each option that a doubt names for the command line.
QString withoutOptionNames(QString doubt) {
    static const QRegularExpression option(
        R"(\s*[(（]--(columns|encoding|header yes|header no|separator|sheet)[)）])");
    return doubt.remove(option);
}

void addSection(QTextCursor& cursor, const QString& heading, const QStringList& lines) {
    if (lines.isEmpty()) {
        return;
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + heading, bold);
    cursor.insertText("\n• " + lines.join("\n• "), {});
}

} // namespace

ImportNotes::ImportNotes(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setAccessibleName(tr("Notes"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QString ImportNotes::summaryOf(const EditedDraft& draft) {
    const auto pairs = static_cast<int>(draft.rowsWithSides(2).size());
    const auto unfinished = static_cast<int>(draft.rowsWithSides(1).size());
    const auto skipped =
        static_cast<int>(std::ssize(draft.reading().skipped) + draft.details().addedSkips.size());
    QStringList parts{pairs + unfinished == 0
                          ? tr("Type a word, press Enter, and type its partner.")
                          : tr("%Ln pair(s).", nullptr, pairs)};
    // A deck beyond the largest board shows only some of its pairs anyway.
    if (pairs > 1 && pairs <= mostDeckPairs && largestBoard(draft.result().deck()) < pairs) {
        parts.append(tr("Those that share a card are never dealt together."));
    }
    if (unfinished > 0) {
        parts.append(tr("%Ln unfinished.", nullptr, unfinished));
    }
    if (skipped > 0) {
        parts.append(tr("%Ln skipped.", nullptr, skipped));
    }
    return parts.join(' ');
}

void ImportNotes::showNotesOf(const EditedDraft& draft) {
    QStringList doubts;
    if (const auto stranded = static_cast<int>(draft.details().setAside.size()); stranded > 0) {
        doubts.append(tr("%n pair(s) that you changed now read differently. Your changes come back "
                         "with the earlier choices.",
                         nullptr, stranded));
    }
    for (const QString& doubt : draft.doubts()) {
        doubts.append(withoutOptionNames(doubt));
    }
    const std::vector<Skipped> skipped = draft.skipped();
    QStringList skips;
    for (const Skipped& one : std::span(skipped).first(std::min(skipped.size(), mostListedSkips))) {
        skips.append(tr("%1: %2").arg(one.where, one.reason));
    }
    if (skipped.size() > mostListedSkips) {
        skips.append(tr("And %L1 more, which “card-match check” lists.")
                         .arg(skipped.size() - mostListedSkips));
    }
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    addSection(cursor, tr("Please check"), doubts);
    addSection(cursor, tr("Skipped"), skips);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    setVisible(!document()->isEmpty());
}

} // namespace cardmatch

#include "moc_import_notes.cpp"
