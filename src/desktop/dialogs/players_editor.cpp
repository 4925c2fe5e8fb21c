#include "players_editor.h"

#include "dialog_parts.h"
#include "options.h"
#include "qt_text.h"
#include "sides.h"
#include "titles.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace cardmatch {

std::vector<Player> withOwnColors(std::vector<Player> players, std::span<const Player> people) {
    for (Player& player : players) {
        for (const Player& person : people) {
            player.color =
                plainText(person.name) == plainText(player.name) ? person.color : player.color;
        }
    }
    return players;
}

std::optional<Level> PlayersEditor::SeatFields::level() const {
    return findLevel(kind->currentData().toString().toStdString());
}

PlayersEditor::PlayersEditor(const std::vector<Player>& current, std::vector<Player> people,
                             QWidget* parent)
    : QWidget(parent), count_(new NumberOptions(tr("Pla&yers"), Seating::mostSeats, this)),
      people_(people) {
    tightColumnIn(this, {count_})->setSpacing(4);
    std::erase_if(people, [&](const Player& person) {
        return std::ranges::count(current, person.name, &Player::name) > 0;
    });
    auto unseated = people.begin();
    std::set<int> counts;
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        Player player = seat < std::ssize(current) ? current[seat] : Player();
        if (!player.computer && player.name.empty() && unseated != people.end()) {
            player.name = (unseated++)->name;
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
        std::string name = fields.name->text().simplified().toStdString();
        if (count_->value() == 1) { // Only a helper gives it a seat that shows a name.
            name = fields.helper->isChecked() && !people_.empty() ? people_.front().name : "";
        }
        players.push_back({fields.level(), fields.level() ? "" : name, fields.helper->isChecked(),
                           fields.chosenColor});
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
    const SeatFields fields{row,
                            new QComboBox(row),
                            new QLineEdit(toQt(player.name), row),
                            new QToolButton(row),
                            new QCheckBox(tr("Helper"), row),
                            player.color};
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

    fields.helper->setChecked(player.hasHelper);
    fields.helper->setAccessibleName(tr("Helper for player %1").arg(seat + 1));
    fields.helper->setToolTip(
        tr("A helper points to cards that were shown before, until its player is well ahead."));

    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(3, 0, 3, 0);
    line->addWidget(label);
    line->addWidget(fields.kind, 2);
    line->addWidget(fields.name, 3);
    line->addWidget(fields.color);
    line->addWidget(fields.helper);
    layout()->addWidget(row);
    connect(fields.color, &QToolButton::clicked, this, [this, seat] {
        seats_.at(seat).chosenColor = nextColor(withOwnColors(players(), people_), seat);
        showFieldsThatApply();
    });
    connect(fields.name, &QLineEdit::textEdited, this, &PlayersEditor::showFieldsThatApply);
    connect(fields.kind, &QComboBox::currentIndexChanged, this,
            &PlayersEditor::showFieldsThatApply);
    return fields;
}

void PlayersEditor::showFieldsThatApply() {
    const std::vector<Player> seated = players();
    const std::vector<Color> colors = colorsOf(withOwnColors(seated, people_));
    const bool showsSeats = isLoneSeatShown_ || !isSolo(seated);
    for (Seat seat = 0; seat < Seating::mostSeats; ++seat) {
        const SeatFields& fields = seats_.at(seat);
        fields.row->setVisible(seat < count_->value());
        fields.row->findChild<QLabel*>()->setVisible(showsSeats);
        fields.kind->setVisible(showsSeats);
        fields.name->setVisible(count_->value() > 1 && !fields.level());
        fields.color->setVisible(count_->value() > 1);
        if (seat < count_->value()) {
            QPixmap swatch(fields.color->iconSize());
            swatch.fill(QColor(shadeOf(colors[seat])));
            QIcon icon(swatch);
            icon.addPixmap(swatch, QIcon::Disabled); // Or it would turn grey.
            fields.color->setIcon(icon);
            fields.color->setEnabled(
                !withOwnColors({{.name = seated[seat].name}}, people_)[0].color);
            fields.color->setAutoRaise(!fields.color->isEnabled());
            fields.color->setText(
                tr("Color of player %1: %2")
                    .arg(QString::number(seat + 1), toQt(PlayerTitles::color(colors[seat]))));
            fields.color->setToolTip(fields.color->text());
        }
    }
}

} // namespace cardmatch
