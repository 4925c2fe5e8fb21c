#include "help_dialog.h"

#include "dialog_parts.h"
#include "game_words.h"
#include "qt_text.h"
#include "titles.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextEdit>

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

/// Each starts in bold.
using Paragraphs = QList<std::pair<QString, QString>>;

/// The page is finished first: each edit would be reported, which holds Orca up for seconds.
QWidget* helpPane(const QString& heading, const Paragraphs& paragraphs,
                  const QTextBlockFormat& format, QWidget* parent) {
    auto* page = new QTextDocument(parent);
    page->setDefaultFont(parent->font());
    page->setDocumentMargin(10);
    QTextCharFormat large = boldFormat();
    large.setFontPointSize(QFontInfo(parent->font()).pointSizeF() * 1.3);
    QTextCursor cursor(page);
    cursor.insertText(heading, large);
    for (const auto& [lead, text] : paragraphs) {
        cursor.insertBlock(format, {});
        cursor.insertText(lead, boldFormat());
        cursor.insertText(text, {});
    }
    QTextEdit* pane = readingPane(parent);
    pane->setAccessibleName(heading);
    pane->setDocument(page);
    return pane;
}

} // namespace

QWidget* HelpDialog::rulesPane() {
    Paragraphs rules{
        {{},
         tr("Turn one card, then another: that is a guess. If they match, you have found "
            "a pair. If not, they turn back, so remember where they are.")},
        {{}, tr("Find every pair to win. Fewer guesses are better.")}};
    for (const Rules& game : allRules()) {
        //: The name of a game, before its rule.
        rules.emplace_back(tr("%1: ").arg(toQt(GameTitles::title(game))),
                           toQt(GameTitles::goal(game)));
    }
    rules += Paragraphs{
        {{},
         tr("For an easier game, choose fewer pairs in New Game, or more time in Preferences.")},
        {tr("Playing together: "),
         tr("In New Game, choose up to six players: people, computers or both. Whoever "
            "finds the most pairs wins.")},
        {tr("A fair game: "), tr("In New Game, give the weaker player a helper, play as a team, or "
                                 "lay all cards face up.")},
        {tr("The coach: "),
         tr("Hint suggests a card and says why. After a solo game, Review shows where "
            "you lost guesses, and how much was luck.")},
        {tr("Your own cards: "),
         tr("Drop a folder of photos or a word list on the window, or paste cells from "
            "a spreadsheet. The Decks menu has them from then on, with animals, sums "
            "and more. Any deck can be printed.")},
        {tr("Sharing: "),
         tr("Share as Web Page, in the Game menu, saves one file that plays in any browser.")},
        {tr("For a small child: "), tr("Simple Mode, in the View menu, shows only the cards.") +
                                        ' ' + toQt(GameWords::wayOut())},
        {tr("For unsteady hands: "),
         tr("In Preferences, under Hands, play with one switch or by resting the pointer.")}};
    QTextBlockFormat format;
    format.setTopMargin(fontMetrics().height() / 2.0);
    return helpPane(tr("Rules"), rules, format, this);
}

// Tab stops, not a table: a screen reader then reads a key and its effect as one line.
QWidget* HelpDialog::keysPane(const QMainWindow& window) {
    Paragraphs uses;
    int indent = 0;
    const auto add = [&](const QList<QKeySequence>& keys, const QString& effect) {
        const QString names =
            QKeySequence::listToString(keys, QKeySequence::NativeText).replace("; ", ", ");
        if (const std::pair use(names, QString('\t' + effect));
            !keys.isEmpty() && !uses.contains(use)) {
            uses.append(use);
            indent = std::max(indent, QFontMetrics(boldFont()).horizontalAdvance(names + "MM"));
        }
    };
    add({Qt::Key_Space, Qt::Key_Enter}, tr("Turn the card"));
    add({Qt::Key_Left, Qt::Key_Right}, tr("Move along the row"));
    add({Qt::Key_Up, Qt::Key_Down}, tr("Move along the column"));
    add({Qt::Key_Home, Qt::Key_End}, tr("Go to the ends of the row"));
    add({Qt::Key_PageUp, Qt::Key_PageDown}, tr("Go to the ends of the column"));
    add({Qt::CTRL | Qt::Key_Home}, tr("Go to the first card"));
    add({Qt::CTRL | Qt::Key_End}, tr("Go to the last card"));
    add({Qt::Key_Tab}, tr("Go between cards and buttons"));
    add({Qt::Key_Escape}, tr("Put the winning message away"));
    for (const QAction* action :
         actionsUnder(*window.menuBar()) + window.findChildren<QAction*>()) {
        add(action->shortcuts(), plainTitle(*action));
    }
    QTextBlockFormat format;
    format.setTopMargin(fontMetrics().height() / 4.0);
    format.setLeftMargin(indent);
    format.setTextIndent(-indent);
    format.setTabPositions({QTextOption::Tab(indent, QTextOption::LeftTab)});
    return helpPane(tr("Keys"), uses, format, this);
}

HelpDialog::HelpDialog(QMainWindow* window) : QDialog(window) {
    setWindowTitle(tr("How to Play"));
    auto* panes = new QHBoxLayout;
    panes->addWidget(rulesPane(), 4);
    panes->addWidget(keysPane(*window), 5);
    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    columnIn(this, {buttons})->insertLayout(0, panes);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resize((QSize(56, 38) * fontMetrics().height()).boundedTo(roomOnScreen(*this).size()));
}

} // namespace cardmatch
