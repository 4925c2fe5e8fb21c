#include "import_notes.h"

#include "draft_words.h"
#include "qt_text.h"

namespace cardmatch {
namespace {

void addSection(QTextCursor& cursor, const QString& heading, const Texts& lines) {
    if (lines.empty()) {
        return;
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + heading, bold);
    cursor.insertText(toQt("\n• " + joined(lines, "\n• ")), {});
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

void ImportNotes::showNotesOf(const Draft& draft) {
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    addSection(cursor, tr("Please check"), DraftWords::doubts(draft));
    addSection(cursor, tr("Skipped"), DraftWords::skips(draft));
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    setVisible(!document()->isEmpty());
}

} // namespace cardmatch

#include "moc_import_notes.cpp"
