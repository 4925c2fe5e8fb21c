#pragma once

#include "setup.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QToolButton;

namespace cardmatch {

class NumberOptions;

/// A person of this computer has their own color, whatever was chosen for the seat.
[[nodiscard]] std::vector<Player> withOwnColors(std::vector<Player> players,
                                                std::span<const Player> people);

/// Chooses how many play, and who. It shows only the fields that apply.
class PlayersEditor final : public QWidget {
    Q_OBJECT

public:
    /// `people` fill the seats that have no name yet, in order.
    PlayersEditor(const std::vector<Player>& current, std::vector<Player> people, QWidget* parent);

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
        QToolButton* color = nullptr; ///< Each press gives the next.
        QCheckBox* helper = nullptr;
        std::optional<Color> chosenColor;

        [[nodiscard]] std::optional<Level> level() const;
    };

    [[nodiscard]] SeatFields addSeat(Seat seat, const Player& player);
    void showFieldsThatApply();

    NumberOptions* count_;
    std::vector<Player> people_;
    std::array<SeatFields, Seating::mostSeats> seats_;
    bool isLoneSeatShown_ = false;
};

} // namespace cardmatch
