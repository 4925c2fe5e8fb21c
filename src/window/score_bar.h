#pragma once

#include "play.h"

#include <QStatusBar>

class QLabel;

namespace cardmatch {

/// The status bar: the counters, a line on what to do next, and a few buttons.
class ScoreBar final : public QStatusBar {
    Q_OBJECT

public:
    explicit ScoreBar(QWidget* parent = nullptr);

    /// Adds a button that shows and triggers an action.
    void addButton(QAction* action);

    void showPlay(const Play& play, std::optional<Wait> wait);

private:
    [[nodiscard]] static QString advice(const Play& play, std::optional<Wait> wait);

    QLabel* guesses_;
    QLabel* matches_;
    QLabel* advice_;
};

} // namespace cardmatch
