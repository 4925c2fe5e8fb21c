#include "players_editor.h"

#include "dialog_parts.h"
#include "options.h"
#include "qt_text.h"
#include "titles.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace cardmatch {

std::optional<Level> PlayersEditor::SeatFields::level() const {
    return findLevel(kind->currentData().toString().toStdString());
}

PlayersEditor::PlayersEditor(const std::vector<Player>& current, QStringList names, QWidget* parent)
    : QWidget(parent), count_(new NumberOptions(tr("Pla&yers"), Seating::mostSeats, this)) {
    tightColumnIn(this, {count_})->setSpacing(4);
    for (const Player& player : current) {
        names.removeAll(toQt(player.name));
    }
    std::set<int> counts;
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        Player player = seat < std::ssize(current) ? current[seat] : Player();
        if (player == Player() && !names.isEmpty()) {
            player.name = names.takeFirst().toStdString();
        }
        seats_.at(seat) = addSeat(seat, player);
        counts.insert(seat + 1);
    }
    count_->offer(counts, static_cast<int>(current.size()));
    connect(count_, &NumberOptions::chosen, this, [this] {
        showFieldsThatApply();
        emit countChanged();
    });
    showFieldsThatApply();
}

std::vector<Player> PlayersEditor::players() const {
    std::vector<Player> players;
    for (Seat seat = 0; seat < count_->value(); ++seat) {
        const SeatFields& fields = seats_.at(seat);
        const bool isNamed = count_->value() > 1 && !fields.level();
        players.push_back(
            {fields.level(), isNamed ? fields.name->text().simplified().toStdString() : ""});
    }
    return players;
}

void PlayersEditor::setLoneSeatShown(bool shown) {
    isLoneSeatShown_ = shown;
    showFieldsThatApply();
}

PlayersEditor::SeatFields PlayersEditor::addSeat(Seat seat, const Player& player) {
    auto* row = new QWidget(this);
    auto* label = new QLabel(tr("Player &%1:").arg(seat + 1), row);
    const SeatFields fields{row, new QComboBox(row), new QLineEdit(toQt(player.name), row)};
    label->setBuddy(fields.kind);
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
    fields.kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fields.kind->setMinimumContentsLength(6);
    fields.kind->view()->setMinimumWidth(fields.kind->view()->sizeHintForColumn(0));
    fields.name->setMaxLength(Player::longestName);
    fields.name->setPlaceholderText(tr("Name"));
    fields.name->setAccessibleName(tr("Name of player %1").arg(seat + 1));

    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(3, 0, 3, 0);
    line->addWidget(label);
    line->addWidget(fields.kind, 2);
    line->addWidget(fields.name, 3);
    layout()->addWidget(row);
    connect(fields.kind, &QComboBox::currentIndexChanged, this,
            &PlayersEditor::showFieldsThatApply);
    return fields;
}

void PlayersEditor::showFieldsThatApply() {
    const bool showsSeats = isLoneSeatShown_ || !isSolo(players());
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        const SeatFields& fields = seats_.at(seat);
        fields.row->setVisible(showsSeats && seat < count_->value());
        fields.name->setVisible(count_->value() > 1 && !fields.level());
    }
}

} // namespace cardmatch

#include "moc_players_editor.cpp"
