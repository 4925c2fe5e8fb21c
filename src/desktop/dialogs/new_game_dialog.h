#pragma once

#include "setup.h"

#include <QDialog>

#include <optional>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace cardmatch {

class DeckShelf;
class PlayersEditor;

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
