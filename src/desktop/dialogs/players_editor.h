#pragma once

#include "setup.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace cardmatch {

class NumberOptions;

/// Chooses how many play, and who. It shows only the fields that apply.
class PlayersEditor final : public QWidget {
    Q_OBJECT

public:
    /// `names` fill the seats that have no name yet, in order.
    PlayersEditor(const std::vector<Player>& current, QStringList names, QWidget* parent);

    [[nodiscard]] std::vector<Player> players() const;

    /// One player is a person unless this lets a computer be chosen, to be watched.
    void setLoneSeatShown(bool shown);

signals:
    void countChanged();

private:
    struct SeatFields {
        QWidget* row = nullptr;
        QComboBox* kind = nullptr;
        QLineEdit* name = nullptr;

        [[nodiscard]] std::optional<Level> level() const;
    };

    [[nodiscard]] SeatFields addSeat(Seat seat, const Player& player);
    void showFieldsThatApply();

    NumberOptions* count_;
    std::array<SeatFields, Seating::mostSeats> seats_;
    bool isLoneSeatShown_ = false;
};

} // namespace cardmatch
