#pragma once

#include "game_driver.h"
#include "picture_button.h"

#include <QStatusBar>
#include <QTimer>

class QBoxLayout;
class QLabel;

namespace cardmatch {

class HintBubble;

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
    HintBubble* bubble_ = nullptr; ///< Made when it is first needed.
    QLabel* guesses_;
    QLabel* matches_;
    QLabel* advice_;
    QLabel* clock_;
    QBoxLayout* parts_;
    QBoxLayout* texts_;
    QBoxLayout* buttons_;
    QString remark_;
    QTimer nextSecond_;
};

} // namespace cardmatch
