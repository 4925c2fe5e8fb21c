#pragma once

#include "setup.h"

#include <QDialog>
#include <QGroupBox>

#include <array>
#include <optional>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QPushButton;

namespace cardmatch {

class DeckShelf;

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

/// Chooses the next game, starting from the current one.
class NewGameDialog final : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Setup& current, DeckShelf& shelf, QWidget* parent);

    void focusDealNumber();

signals:
    void chosen(const cardmatch::Setup& setup);

private:
    /// Nothing while the typed deal number is not one, or the deck cannot be played.
    [[nodiscard]] std::optional<Setup> choice() const;
    void offerGames();
    [[nodiscard]] std::optional<Setup> readGame() const;
    void showGame();
    void followLibrary(const std::string& changedId);
    void refresh();

    DeckShelf& shelf_;
    Setup current_;
    std::optional<Setup> board_; ///< The chosen game or deck.
    QComboBox* game_;
    QLabel* goal_;
    QSpinBox* pairs_;
    QLineEdit* deal_;
    QLabel* problem_;
    PlayersEditor* players_;
    QPushButton* start_ = nullptr;
};

} // namespace cardmatch
