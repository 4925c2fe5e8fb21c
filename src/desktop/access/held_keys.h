#pragma once

#include <QObject>

namespace cardmatch {

/// Drops the repeats of a held Space or Enter that X11 passes off as new presses. It sends a repeat
/// as a release and a press of one moment, and Qt knows them for that only if it reads both at
/// once.
class HeldKeys final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

protected:
    /// For a QWindow, which hears a key before any shortcut does.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int releasedKey_ = 0;
    quint64 releasedAt_ = 0;
};

} // namespace cardmatch
