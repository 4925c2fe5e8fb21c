#pragma once

#include "setup.h"

#include <QGroupBox>

#include <array>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace cardmatch {

/// Chooses who plays, and their house rule. It shows only the fields that apply.
class PlayersEditor final : public QGroupBox {
    Q_OBJECT

public:
    PlayersEditor(const Setup& current, QWidget* parent);

    /// `setup` with the chosen players, of whom the first starts.
    [[nodiscard]] Setup seated(Setup setup) const;

private:
    struct SeatFields {
        QLabel* label = nullptr;
        QComboBox* kind = nullptr;
        QLineEdit* name = nullptr;

        [[nodiscard]] std::optional<Level> level() const;
    };

    [[nodiscard]] SeatFields addSeat(QGridLayout& grid, Seat seat, const Player& player);
    void showFieldsThatApply();

    QSpinBox* count_;
    std::array<SeatFields, Seating::mostSeats> seats_;
    QCheckBox* matchEarnsTurn_ = nullptr;
};

} // namespace cardmatch
