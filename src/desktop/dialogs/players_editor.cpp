#include "players_editor.h"

#include "player_titles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace cardmatch {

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
        fields.kind->addItem(
            tr("%1: %2").arg(PlayerTitles::computer(level), PlayerTitles::manner(level)),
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

} // namespace cardmatch

#include "moc_players_editor.cpp"
