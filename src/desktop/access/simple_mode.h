#pragma once

#include "game_clock.h"

#include <QList>
#include <QTimer>

#include <optional>

class QKeyEvent;
class QWidget;

namespace cardmatch {

/// Leaves only the cards in a window: no bars, shortcuts or drops that could end a game. It
/// watches for the ways out, which are Ctrl+Q and a long press in the top left corner.
class SimpleMode final : public QObject {
    Q_OBJECT

public:
    SimpleMode(QWidget& window, QList<QWidget*> bars, Clock clock);

    void setOn(bool on);

    /// Catches up with the clock. A timer calls it while the corner is held.
    void advance();

signals:
    void leaveWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool takeKey(QKeyEvent& key);
    void setHeld(bool held);

    QWidget& window_;
    QList<QWidget*> bars_;
    Clock clock_;
    bool isOn_ = false;
    std::optional<Time> heldSince_;
    QTimer hold_;
};

} // namespace cardmatch
