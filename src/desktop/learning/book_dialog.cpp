#include "book_dialog.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "drop_target.h"
#include "game_driver.h"
#include "inputs.h"
#include "messenger.h"
#include "qt_text.h"
#include "question_dialog.h"
#include "result_files.h"
#include "sides.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace cardmatch {

BookDialog::BookDialog(const QString& path, GameDriver& driver, DeckShelf& shelf,
                       Messenger& messenger, QWidget* parent)
    : QDialog(parent), file_(path), driver_(driver), shelf_(shelf), messenger_(messenger),
      inputs_{path}, back_(new QPushButton(tr("&Back"), this)), title_(plainLabel(this)),
      summary_(plainLabel(this)), table_(new QTreeWidget(this)), news_(new QListWidget(this)),
      actions_(new QWidget(this)) {
    setWindowTitle(tr("Class Book"));
    title_->setFont(boldFont());
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAlternatingRowColors(true);
    table_->header()->setStretchLastSection(false);
    news_->setAccessibleName(tr("Messages"));
    news_->setWordWrap(true);
    news_->setMaximumHeight(4 * fontMetrics().lineSpacing());
    news_->hide();
    (new QHBoxLayout(actions_))->setContentsMargins({});

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    open_ = buttons->addButton(tr("&Open"), QDialogButtonBox::ActionRole);
    connect(buttons->addButton(tr("&Add Results…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] {
                chooseFilesToOpen(this, windowTitle(), std::bind_front(&BookDialog::add, this));
            });
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false); // Enter opens a row.
    }
    auto* head = new QHBoxLayout;
    head->addWidget(back_);
    head->addWidget(title_, 1);
    columnIn(this, {summary_, table_, news_, actions_, buttons})->insertLayout(0, head);

    connect(back_, &QPushButton::clicked, this, [this] { go(page_.back.value_or(BookPlace())); });
    connect(open_, &QPushButton::clicked, this, &BookDialog::openRow);
    connect(table_, &QTreeWidget::activated, this, &BookDialog::openRow);
    takeDrops(*this, tr("Drop to add results"), std::bind_front(&BookDialog::add, this));
    new QShortcut(QKeySequence::Paste, this, this,
                  [this] { add(clipboardSource().value_or(PastedText())); });
    growOverParent(*this, QSize(48, 34) * fontMetrics().height());
}

bool BookDialog::takes(const ImportSource& source) {
    const auto* paths = std::get_if<QStringList>(&source);
    const auto* pasted = std::get_if<PastedText>(&source);
    return (paths != nullptr && areResults(*paths)) ||
           (pasted != nullptr && isPastedResult(pasted->text));
}

void BookDialog::add(const ImportSource& source) {
    if (const auto* paths = std::get_if<QStringList>(&source)) {
        inputs_ += *paths;
    }
    tell({tr("Reading…")});
    work_.run(
        [source](const Cancelled& cancelled) {
            const auto* paths = std::get_if<QStringList>(&source);
            const auto* pasted = std::get_if<PastedText>(&source);
            return paths ? readResults(*paths, cancelled)
                         : readPastedResults(pasted ? pasted->text : "");
        },
        [this](const Inbox& inbox) { act([&](BookActions book) { return book.receive(inbox); }); });
}

void BookDialog::set(const Deck& deck, std::optional<LocalDay> due) {
    act([&](const BookActions& actions) {
        actions.book.set(deck, due);
        return BookOutcome{.isChanged = true};
    });
}

void BookDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    showPage();
}

DeckFinder BookDialog::deckFinder() const {
    return std::bind_front(&DeckShelf::find, &shelf_);
}

void BookDialog::go(const BookPlace& place) {
    place_ = place;
    tell({});
    showPage();
    messenger_.say(toQt(joined({page_.title, page_.summary}, ". ")));
}

void BookDialog::showPage() {
    try {
        page_ = BookPages{file_.read(), driver_.game().today(), deckFinder()}.at(place_);
    } catch (const FileError& error) {
        page_ = {.summary = error.what()};
    }
    back_->setVisible(page_.back.has_value());
    open_->setVisible(!page_.rows.empty() && page_.rows.front().opens);
    title_->setText(toQt(page_.title));
    summary_->setText(toQt(page_.summary));
    summary_->setVisible(!page_.summary.empty());

    table_->clear();
    table_->setAccessibleName(title_->text());
    table_->setColumnCount(std::max(static_cast<int>(page_.headings.size()), 1));
    table_->setHeaderLabels(toQStrings(page_.headings));
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const BookPage::Row& row : page_.rows) {
        auto* item = new QTreeWidgetItem(table_, toQStrings(row.cells));
        for (int column = 0; row.standsOut && column < item->columnCount(); ++column) {
            item->setBackground(column, QColor(230, 60, 40, 60)); // Faint, for light and dark.
        }
    }
    table_->setCurrentItem(table_->topLevelItem(0));
    table_->setFocus();

    for (QPushButton* button : actions_->findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater(); // It may be the one that was just pressed.
    }
    QWidget* before = news_;
    for (const BookAction& action : page_.actions) {
        QPushButton* button = addButton(actions_->layout(), toQt(action.label), actions_,
                                        [this, action] { ask(action); });
        button->setAutoDefault(false);
        button->show();
        setTabOrder(std::exchange(before, button), button);
    }
}

void BookDialog::openRow() {
    if (const int row = table_->currentIndex().row(); row >= 0) {
        if (const std::optional<BookPlace> place = page_.rows.at(row).opens) {
            go(*place);
        }
    }
}

void BookDialog::ask(const BookAction& action) {
    const auto perform = [this, action](const Texts& answers) {
        act([&](BookActions book) { return book.perform(action.kind, action.place, answers); });
    };
    if (action.question.empty()) {
        perform({});
    } else {
        askQuestion(action, perform, this);
    }
}

void BookDialog::act(const std::function<BookOutcome(BookActions)>& action) {
    BookOutcome outcome;
    try {
        outcome = file_.change([&](ClassBook& book) {
            return action({book, driver_.game().today(), deckFinder()});
        });
    } catch (const FileError& error) {
        outcome.messages = {error.what()};
    }
    if (isVisible() && (outcome.place || outcome.isChanged)) {
        go(outcome.place.value_or(place_));
    }
    tell(toQStrings(outcome.messages));
    if (!outcome.fileName.empty()) {
        save(outcome);
    }
    if (outcome.deck) {
        shelf_.keep(*outcome.deck, {}, std::nullopt, {this, [this](const DeckShelf::Outcome& kept) {
                                                          if (!kept.deck) {
                                                              tell({kept.message});
                                                              return;
                                                          }
                                                          accept();
                                                          driver_.play(*kept.deck);
                                                          messenger_.remark(kept.message);
                                                      }});
    }
}

void BookDialog::save(const BookOutcome& outcome) {
    const QString name = toQt(outcome.fileName);
    const QString filter =
        name.endsWith(".csv") ? tr("CSV files (*.csv)") : tr("Class books (*.cmbook)");
    chooseFileToSave(
        this, windowTitle(), filter, name, [this, file = outcome.file](const QString& path) {
            try {
                if (const QString harm = whyOutputHarms(path, inputs_); !harm.isEmpty()) {
                    throw FileError(harm);
                }
                writeAtomically(path, file);
                tell({tr("Saved %1.").arg(path)});
            } catch (const FileError& error) {
                tell({error.message()});
            }
        });
}

void BookDialog::tell(const QStringList& lines) {
    news_->clear();
    news_->addItems(lines);
    news_->setVisible(!lines.isEmpty());
    if (!lines.isEmpty()) {
        isVisible() ? messenger_.say(lines.mid(0, 3).join(' ')) : messenger_.remark(lines.front());
    }
}

} // namespace cardmatch
