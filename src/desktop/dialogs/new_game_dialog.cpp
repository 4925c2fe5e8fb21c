#include "new_game_dialog.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "game_titles.h"
#include "players_editor.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace cardmatch {
namespace {

constexpr int deckIdRole = Qt::UserRole + 1;

} // namespace

NewGameDialog::NewGameDialog(const Setup& current, DeckShelf& shelf, QWidget* parent)
    : QDialog(parent), shelf_(shelf), current_(current.reshuffled()), game_(new QComboBox(this)),
      goal_(new QLabel(this)), pairs_(new QSpinBox(this)), deal_(new QLineEdit(this)),
      problem_(new QLabel(this)), players_(new PlayersEditor(current, this)) {
    setWindowTitle(tr("New Game"));
    offerGames();
    showGame();
    pairs_->setValue(current_.pairCount());
    deal_->setObjectName("dealNumber");
    deal_->setPlaceholderText(tr("Random"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    start_ = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    start_->setDefault(true);

    QPushButton* same = buttons->addButton(tr("&This Deal"), QDialogButtonBox::ResetRole);
    same->setToolTip(tr("Fill in the number of the deal on the table"));
    connect(same, &QPushButton::clicked, this, [this, number = current.dealNumber] {
        deal_->setText(QString::number(number));
        focusDealNumber();
    });

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Game:"), game_);
    form->addRow(QString(), goal_);
    form->addRow(tr("P&airs:"), pairs_);
    form->addRow(tr("&Deal number:"), deal_);
    form->addRow(problem_);
    form->addRow(players_);
    form->addRow(buttons);
    // The dialog grows and shrinks with the number of players, but keeps its width.
    form->setSizeConstraint(QLayout::SetFixedSize);
    problem_->setMinimumWidth(fontMetrics().averageCharWidth() * 84);

    connect(game_, &QComboBox::currentIndexChanged, this, &NewGameDialog::showGame);
    connect(game_, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    connect(&shelf_, &DeckShelf::stored, this,
            [this](const SharedDeck& deck) { followLibrary(deck.id()); });
    connect(&shelf_, &DeckShelf::removed, this, &NewGameDialog::followLibrary);
    connect(deal_, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] {
        if (const auto setup = choice()) {
            emit chosen(*setup);
        }
    });
    refresh();
    game_->setFocus();
}

void NewGameDialog::focusDealNumber() {
    deal_->selectAll();
    deal_->setFocus();
}

std::optional<Setup> NewGameDialog::choice() const {
    const QString typed = deal_->text().trimmed();
    const auto number = typed.isEmpty() ? randomDealNumber() : parseDealNumber(typed.toStdString());
    if (!number || !board_) {
        return std::nullopt;
    }
    Setup setup = *board_;
    setup.pairs = pairs_->value();
    setup.dealNumber = *number;
    return players_->seated(setup);
}

void NewGameDialog::offerGames() {
    for (const Rules& rules : allRules()) {
        game_->addItem(GameTitles::title(rules), QString::fromUtf8(rules.name));
    }
    game_->insertSeparator(game_->count());
    const auto addDeck = [this](const std::string& id, const QString& title) {
        game_->addItem(shortLine(title, *this, 50));
        game_->setItemData(game_->count() - 1, QString::fromStdString(id), deckIdRole);
    };
    std::vector<DeckEntry> entries = shelf_.entries();
    const SharedDeck* deck = current_.source.deck();
    if (deck && std::ranges::find(entries, deck->id(), &DeckEntry::id) == entries.end()) {
        addDeck(deck->id(), QString::fromStdString(deck->title()));
    }
    for (const DeckEntry& entry : entries) {
        addDeck(entry.id, entry.title);
    }
    game_->setMaxVisibleItems(20);
    game_->setCurrentIndex(
        deck ? game_->findData(QString::fromStdString(deck->id()), deckIdRole)
             : game_->findData(QString::fromStdString(current_.source.gameName())));
}

std::optional<Setup> NewGameDialog::readGame() const {
    const std::string id = game_->currentData(deckIdRole).toString().toStdString();
    if (id.empty()) {
        return Setup{*findRules(game_->currentData().toString().toStdString())};
    }
    if (current_.source.isDeck(id)) {
        return Setup{current_.source};
    }
    const Setup setup{SharedDeck(shelf_.find(id).value_or(Deck()))};
    return setup.source.mostPairs() >= fewestPairs ? std::optional(setup) : std::nullopt;
}

// A usual size becomes the usual size of the next game, and any other size stays.
void NewGameDialog::showGame() {
    const bool wasUsual = !board_ || pairs_->value() == board_->source.usualPairs();
    board_ = readGame();
    pairs_->setEnabled(board_.has_value());
    if (!board_) {
        goal_->setText(tr("This deck can no longer be played."));
        return;
    }
    pairs_->setRange(fewestPairs, board_->source.mostPairs());
    if (wasUsual) {
        pairs_->setValue(board_->source.usualPairs());
    }
    goal_->setText(GameTitles::goal(board_->source) + ' ' +
                   tr("Up to %1 pairs.").arg(board_->source.mostPairs()));
}

void NewGameDialog::followLibrary(const std::string& changedId) {
    if (current_.source.isDeck(changedId)) {
        current_.source = {}; // From now on it is read from the library.
    }
    showGame();
    refresh();
}

void NewGameDialog::refresh() {
    const bool valid = choice().has_value();
    problem_->setText(valid || !board_
                          ? QString()
                          : tr("A deal is a whole number from 1 to %1.").arg(highestDealNumber));
    start_->setEnabled(valid);
}

} // namespace cardmatch

#include "moc_new_game_dialog.cpp"
