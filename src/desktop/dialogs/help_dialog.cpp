#include "help_dialog.h"

#include "dialog_parts.h"
#include "game_words.h"
#include "qt_text.h"
#include "titles.h"

#include <QGridLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextEdit>

#include <algorithm>

namespace cardmatch {
namespace {

QList<QAction*> actionsUnder(const QWidget& menu) {
    QList<QAction*> actions;
    for (QAction* action : menu.actions()) {
        actions += action->menu() != nullptr ? actionsUnder(*action->menu()) : QList{action};
    }
    return actions;
}

/// Without its ellipsis and its mnemonic, which Chinese writes as "(&N)".
QString plainTitle(const QAction& action) {
    static const QRegularExpression marks(R"(\(&\w\)|&(?!&)|…)");
    return action.text().remove(marks);
}

QTextDocument* headedPage(const QString& heading, QWidget* parent) {
    auto* page = new QTextDocument(parent);
    page->setDefaultFont(parent->font());
    page->setDocumentMargin(10);
    QTextCharFormat large;
    large.setFontWeight(QFont::Bold);
    large.setFontPointSize(QFontInfo(parent->font()).pointSizeF() * 1.3);
    QTextCursor(page).insertText(heading, large);
    return page;
}

/// Text with a caret, which a screen reader follows line by line. The page must be finished, since
/// each edit would be reported, and so many reports hold Orca up for seconds.
QTextEdit* readingPane(QTextDocument* page, QWidget* parent) {
    auto* pane = new QTextEdit(parent);
    pane->setReadOnly(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    pane->setTabChangesFocus(true);
    pane->setAccessibleName(page->toPlainText().section('\n', 0, 0));
    pane->setDocument(page);
    return pane;
}

void addParagraph(QTextDocument* page, const QTextBlockFormat& format, const QString& boldLead,
                  const QString& text) {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextCursor cursor(page);
    cursor.movePosition(QTextCursor::End);
    cursor.insertBlock(format, {});
    cursor.insertText(boldLead, bold);
    cursor.insertText(text, {});
}

} // namespace

HelpDialog::HelpDialog(QMainWindow* window) : QDialog(window) {
    setWindowTitle(tr("How to Play"));
    auto* layout = new QGridLayout(this);
    layout->addWidget(createRules(), 0, 0);
    layout->addWidget(createKeys(keysOf(*window)), 0, 1);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    layout->addWidget(buttons, 1, 0, 1, 2);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);

    resize((QSize(56, 38) * fontMetrics().height()).boundedTo(roomOnScreen(*this).size()));
}

QList<HelpDialog::KeyUse> HelpDialog::keysOf(const QMainWindow& window) {
    QList<KeyUse> uses{
        {{Qt::Key_Space, Qt::Key_Enter}, tr("Turn the card")},
        {{Qt::Key_Left, Qt::Key_Right}, tr("Move along the row")},
        {{Qt::Key_Up, Qt::Key_Down}, tr("Move along the column")},
        {{Qt::Key_Home, Qt::Key_End}, tr("Go to the ends of the row")},
        {{Qt::Key_PageUp, Qt::Key_PageDown}, tr("Go to the ends of the column")},
        {{Qt::CTRL | Qt::Key_Home}, tr("Go to the first card")},
        {{Qt::CTRL | Qt::Key_End}, tr("Go to the last card")},
        {{Qt::Key_Tab}, tr("Go between cards and buttons")},
        {{Qt::Key_Escape}, tr("Put the winning message away")},
    };
    QList<const QAction*> listed;
    for (const QAction* action :
         actionsUnder(*window.menuBar()) + window.findChildren<QAction*>()) {
        if (!action->shortcut().isEmpty() && !listed.contains(action)) {
            listed.append(action);
            uses.append({action->shortcuts(), plainTitle(*action)});
        }
    }
    return uses;
}

QWidget* HelpDialog::createRules() {
    QTextDocument* page = headedPage(tr("Rules"), this);
    QTextBlockFormat format;
    format.setTopMargin(fontMetrics().height() / 2.0);
    addParagraph(page, format, {},
                 tr("Turn one card, then another: that is a guess. If they match, you have found "
                    "a pair. If not, they turn back, so remember where they are."));
    addParagraph(page, format, {}, tr("Find every pair to win. Fewer guesses are better."));
    for (const Rules& rules : allRules()) {
        //: The name of a game, before its rule.
        addParagraph(page, format, tr("%1: ").arg(toQt(GameTitles::title(rules))),
                     toQt(GameTitles::goal(rules)));
    }
    addParagraph(page, format, {},
                 tr("For an easier game, choose fewer pairs in New Game, or more time in "
                    "Preferences."));
    addParagraph(page, format, tr("Playing together: "),
                 tr("In New Game, choose up to six players: people, computers or both. Whoever "
                    "finds the most pairs wins."));
    addParagraph(page, format, tr("The coach: "),
                 tr("Hint suggests a card and says why. After a solo game, Review shows where you "
                    "lost guesses, and how much was luck."));
    addParagraph(page, format, tr("Your own cards: "),
                 tr("Drop a folder of photos or a word list on the window, or paste cells from a "
                    "spreadsheet. The Decks menu has them from then on, with animals, sums and "
                    "more. Any deck can be printed."));
    addParagraph(
        page, format, tr("Sharing: "),
        tr("Share as Web Page, in the Game menu, saves one file that plays in any browser."));
    addParagraph(page, format, tr("For a small child: "),
                 tr("Simple Mode, in the View menu, shows only the cards.") + ' ' +
                     toQt(GameWords::wayOut()));
    addParagraph(
        page, format, tr("For unsteady hands: "),
        tr("In Preferences, under Hands, play with one switch or by resting the pointer."));
    return readingPane(page, this);
}

// Tab stops, not a table: a screen reader then reads a key and its effect as one line.
QWidget* HelpDialog::createKeys(const QList<KeyUse>& uses) {
    QTextDocument* page = headedPage(tr("Keys"), this);
    const auto keysText = [](const KeyUse& use) {
        QStringList names;
        for (const QKeySequence& key : use.keys) {
            names.append(key.toString(QKeySequence::NativeText));
        }
        return names.join(", ");
    };
    int indent = 0;
    for (const KeyUse& use : uses) {
        indent = std::max(indent, QFontMetrics(boldFont()).horizontalAdvance(keysText(use) + "MM"));
    }
    QTextBlockFormat format;
    format.setTopMargin(fontMetrics().height() / 4.0);
    format.setLeftMargin(indent);
    format.setTextIndent(-indent);
    format.setTabPositions({QTextOption::Tab(indent, QTextOption::LeftTab)});
    for (const KeyUse& use : uses) {
        addParagraph(page, format, keysText(use), '\t' + use.effect);
    }
    return readingPane(page, this);
}

} // namespace cardmatch

#include "moc_help_dialog.cpp"
