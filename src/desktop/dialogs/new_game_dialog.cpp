#include "new_game_dialog.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "qt_text.h"
#include "titles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace cardmatch {
namespace {

constexpr int deckIdRole = Qt::UserRole + 1;

} // namespace

std::optional<Level> PlayersEditor::SeatFields::level() const {
    return findLevel(kind->currentData().toString().toStdString());
}

PlayersEditor::PlayersEditor(const Setup& current, QWidget* parent)
    : QGroupBox(tr("Who plays"), parent), count_(new QSpinBox(this)) {
    count_->setRange(1, Seating::mostSeats);
    count_->setValue(current.seating().seats);
    auto* countLabel = new QLabel(tr("Pla&yers:"), this);
    countLabel->setBuddy(count_);

    auto* grid = new QGridLayout(this);
    grid->addWidget(countLabel, 0, 0);
    grid->addWidget(count_, 0, 1, Qt::AlignLeft);
    grid->setColumnStretch(2, 1);
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        seats_.at(seat) =
            addSeat(*grid, seat, seat < count_->value() ? current.players[seat] : Player{});
    }
    matchEarnsTurn_ = new QCheckBox(tr("A &match earns another turn"), this);
    matchEarnsTurn_->setChecked(current.matchEarnsTurn);
    grid->addWidget(matchEarnsTurn_, grid->rowCount(), 1, 1, 2);

    connect(count_, &QSpinBox::valueChanged, this, &PlayersEditor::showFieldsThatApply);
    showFieldsThatApply();
}

Setup PlayersEditor::seated(Setup setup) const {
    const bool several = count_->value() > 1;
    setup.players.clear();
    for (Seat seat = 0; seat < count_->value(); ++seat) {
        const SeatFields& fields = seats_.at(seat);
        const bool named = several && !fields.level();
        setup.players.push_back(
            {fields.level(), named ? fields.name->text().simplified().toStdString() : ""});
    }
    setup.matchEarnsTurn = !several || matchEarnsTurn_->isChecked();
    setup.starter = 0;
    return setup;
}

PlayersEditor::SeatFields PlayersEditor::addSeat(QGridLayout& grid, Seat seat,
                                                 const Player& player) {
    const SeatFields fields{.label = new QLabel(tr("Player &%1:").arg(seat + 1), this),
                            .kind = new QComboBox(this),
                            .name = new QLineEdit(QString::fromStdString(player.name), this)};
    fields.label->setBuddy(fields.kind);
    fields.kind->addItem(tr("Person"));
    for (const Level level : allLevels) {
        //: A computer player, then a few words on how it plays.
        fields.kind->addItem(tr("%1: %2").arg(toQt(PlayerTitles::computer(level)),
                                              toQt(PlayerTitles::manner(level))),
                             QString::fromUtf8(levelName(level)));
        if (level == player.computer) {
            fields.kind->setCurrentIndex(fields.kind->count() - 1);
        }
    }
    fields.name->setMaxLength(Player::longestName);
    fields.name->setPlaceholderText(tr("Name"));
    fields.name->setAccessibleName(tr("Name of player %1").arg(seat + 1));
    grid.addWidget(fields.label, seat + 1, 0);
    grid.addWidget(fields.kind, seat + 1, 1);
    grid.addWidget(fields.name, seat + 1, 2);
    connect(fields.kind, &QComboBox::currentIndexChanged, this,
            &PlayersEditor::showFieldsThatApply);
    return fields;
}

void PlayersEditor::showFieldsThatApply() {
    const bool several = count_->value() > 1;
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        const SeatFields& fields = seats_.at(seat);
        const bool plays = seat < count_->value();
        fields.label->setVisible(plays);
        fields.kind->setVisible(plays);
        fields.name->setVisible(plays && several && !fields.level());
    }
    matchEarnsTurn_->setVisible(several);
}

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
        game_->addItem(toQt(GameTitles::title(rules)), QString::fromUtf8(rules.name));
    }
    game_->insertSeparator(game_->count());
    const auto addDeck = [this](const std::string& id, const QString& title) {
        game_->addItem(shortLine(title, *this, 50));
        game_->setItemData(game_->count() - 1, QString::fromStdString(id), deckIdRole);
    };
    std::vector<DeckEntry> entries = shelf_.entries();
    const SharedDeck* deck = current_.source.deck();
    if (deck != nullptr &&
        std::ranges::find(entries, deck->id(), &DeckEntry::id) == entries.end()) {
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
    goal_->setText(toQt(GameTitles::goal(board_->source)) + ' ' +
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
