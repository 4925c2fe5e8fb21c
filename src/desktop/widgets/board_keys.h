#pragma once

#include <QObject>

namespace cardmatch {

/// An event filter for the buttons around the board. After a stray Tab, arrows that were meant for
/// the cards would otherwise walk to Quit; this takes them, and Escape.
class BoardKeys final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void pressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace cardmatch
