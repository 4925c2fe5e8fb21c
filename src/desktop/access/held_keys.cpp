#include "held_keys.h"

#include <QKeyEvent>

namespace cardmatch {

bool HeldKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyRelease && type != QEvent::KeyPress &&
        type != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        releasedKey_ = key.key();
        releasedAt_ = key.timestamp();
        return false;
    }
    const bool picks =
        key.key() == Qt::Key_Space || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    // Only a real keyboard's events have a scan code, and a screen reader strips their time.
    if (picks && key.nativeScanCode() != 0 && key.timestamp() != 0 && key.key() == releasedKey_ &&
        key.timestamp() == releasedAt_) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace cardmatch

#include "moc_held_keys.cpp"
