#pragma once

#include "game_clock.h"

#include <QList>
#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace cardmatch {

/// The message at the end of a game. It lies over its parent and is not modal, so the menus, Reset
/// and Quit go on working.
class ResultPanel final : public QWidget {
    Q_OBJECT

public:
    /// Input this soon after the panel opens was meant for the last card.
    static constexpr Time deafFor{700};

    ResultPanel(Clock clock, QWidget* parent);

    /// Opens as near the centre as it can without covering the given widgets.
    void present(const QString& headline, const QString& details, const QList<QWidget*>& keepClear);

    /// Whether a click or key now would be the second half of the one that dismissed the panel.
    [[nodiscard]] bool wasJustDismissed() const { return clock_() < echoEnd_; }

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dismiss();
    void findRoom();

    Clock clock_;
    Time openedAt_{};
    Time echoEnd_{};
    QList<QPointer<QWidget>> keepClear_;
    QLabel* headline_;
    QLabel* details_;
    QPushButton* again_;
};

} // namespace cardmatch
