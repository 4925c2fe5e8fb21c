#include "new_game_dialog.h"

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

NewGameDialog::NewGameDialog(const Setup& current, QWidget* parent)
    : QDialog(parent), game_(new QComboBox(this)), goal_(new QLabel(this)),
      pairs_(new QSpinBox(this)), deal_(new QLineEdit(this)), problem_(new QLabel(this)),
      players_(new PlayersEditor(current, this)) {
    setWindowTitle(tr("New Game"));
    for (const Rules& rules : allRules()) {
        game_->addItem(GameTitles::title(rules), QString::fromUtf8(rules.name));
    }
    game_->setCurrentIndex(game_->findData(QString::fromStdString(current.game)));
    showGame();
    pairs_->setValue(current.pairCount());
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
    if (!number) {
        return std::nullopt;
    }
    return players_->seated(
        {.game = std::string(chosenRules().name), .pairs = pairs_->value(), .dealNumber = *number});
}

const Rules& NewGameDialog::chosenRules() const {
    return allRules()[game_->currentIndex()];
}

// A whole deck stays a whole deck, and a smaller board keeps its size.
void NewGameDialog::showGame() {
    const bool wholeDeck = pairs_->value() == pairs_->maximum();
    pairs_->setRange(fewestPairs, chosenRules().pairs());
    if (wholeDeck) {
        pairs_->setValue(pairs_->maximum());
    }
    goal_->setText(GameTitles::goal(chosenRules()));
}

void NewGameDialog::refresh() {
    const bool valid = choice().has_value();
    problem_->setText(valid ? QString()
                            : tr("A deal is a whole number from 1 to %1.").arg(highestDealNumber));
    start_->setEnabled(valid);
}

} // namespace cardmatch

#include "moc_new_game_dialog.cpp"
