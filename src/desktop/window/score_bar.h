#pragma once

#include "dialog_parts.h"
#include "game_driver.h"
#include "picture_button.h"

#include <QStatusBar>
#include <QTimer>

namespace cardmatch {

/// The status bar: the counters, a line on what to do next, the clock and a few buttons. It takes
/// more lines in a narrow window.
class ScoreBar final : public QStatusBar {
    Q_OBJECT

public:
    /// A remark that is too long for the bar floats over `overflow`.
    ScoreBar(GameDriver& driver, QWidget* overflow, QWidget* parent);

    /// Adds a button that shows and triggers an action.
    void addButton(QAction* action, Pictogram pictogram);

    void setClockShown(bool shown);

    /// Shows plain text in place of the advice, until something next happens in the game.
    void showRemark(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void refresh();

    const GameController& game_;
    QWidget* overflow_;
    QWidget* bubble_ = nullptr;
    QLabel* guesses_ = new QLabel(this);
    QLabel* matches_ = new QLabel(this);
    QLabel* advice_ = new QLabel(this);
    QLabel* clock_ = new QLabel(this);
    QBoxLayout* parts_ = new QHBoxLayout;
    QBoxLayout* texts_ = new QHBoxLayout;
    QBoxLayout* buttons_ = new QHBoxLayout;
    QString remark_;
    QTimer nextSecond_;
};

} // namespace cardmatch
