#include "board_keys.h"

#include <QKeyEvent>

namespace cardmatch {

bool BoardKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape || (key >= Qt::Key_Left && key <= Qt::Key_Down)) {
            emit pressed();
            return true;
        }
    }
    return QObject::eventFilter(watched, event);
}

} // namespace cardmatch

#include "moc_board_keys.cpp"
