#pragma once

#include "choices.h"
#include "pace.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace cardmatch {

class DeckShelf;
class GameTiles;
class LivePreferences;
class NumberOptions;
class PlayersEditor;
class ScrollingPane;

/// Chooses the next game, starting from the current one.
class NewGameDialog final : public QDialog {
    Q_OBJECT

public:
    /// `choices` has the size of each game, and must outlive it. `people` are offered for the
    /// seats.
    NewGameDialog(const Setup& current, const Choices& choices, const std::vector<Player>& people,
                  DeckShelf& shelf, LivePreferences& preferences, QWidget* parent);

signals:
    void chosen(const cardmatch::Setup& setup);
    void dailyWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* createOptions(const std::vector<Player>& people);
    [[nodiscard]] QCheckBox* paceBox(const QString& label, bool Pace::*field);
    [[nodiscard]] QWidget* createRareOptions(QWidget* parent);
    [[nodiscard]] int widthForTwoColumns() const { return 44 * fontMetrics().height(); }

    /// Nothing while the typed deal number is not one, or the deck cannot be played.
    [[nodiscard]] std::optional<Setup> choice() const;
    [[nodiscard]] std::optional<CardSource> readSource() const;
    void showSource(std::optional<int> pairs);
    void offerSizes();
    void followLibrary(const std::string& changedId);
    void refresh();

    const Choices& choices_;
    DeckShelf& shelf_;
    Setup current_;
    Pace pace_;                        ///< It takes effect with the game.
    std::optional<CardSource> source_; ///< Of the chosen tile.
    GameTiles* tiles_;
    ScrollingPane* tilesPane_;
    QBoxLayout* panes_;
    ScrollingPane* optionsPane_ = nullptr;
    QLabel* goal_ = nullptr;
    NumberOptions* sizes_ = nullptr;
    PlayersEditor* players_ = nullptr;
    QCheckBox* faceUp_ = nullptr;
    QCheckBox* team_ = nullptr;
    QWidget* forClass_ = nullptr;
    QCheckBox* ownNumbers_ = nullptr;
    QSpinBox* pairs_ = nullptr;
    QLineEdit* deal_ = nullptr;
    QCheckBox* matchEarnsTurn_ = nullptr;
    QLabel* problem_ = nullptr;
    QPushButton* start_ = nullptr;
};

} // namespace cardmatch
