#include "switch_input.h"

#include "board_view.h"
#include "game_driver.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QStatusBar>

namespace cardmatch {
namespace {

enum class SwitchPart { None, Press, Remainder };

SwitchPart switchPartOf(const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return SwitchPart::Press;
    case QEvent::MouseButtonRelease:
        return SwitchPart::Remainder;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        break;
    default:
        return SwitchPart::None;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    if (key.key() == Qt::Key_Alt) { // Alone it would give the switch to the menu bar.
        return SwitchPart::Remainder;
    }
    if (key.key() != Qt::Key_Space && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        return SwitchPart::None;
    }
    return key.type() == QEvent::KeyPress && !key.isAutoRepeat() ? SwitchPart::Press
                                                                 : SwitchPart::Remainder;
}

bool isMenuInUse() {
    return QApplication::activePopupWidget() != nullptr ||
           qobject_cast<QMenuBar*>(QApplication::focusWidget()) != nullptr;
}

} // namespace

SwitchInput::SwitchInput(const GameDriver& driver, BoardView& board, QWidget& table)
    : QObject(&board), driver_(driver), board_(board), table_(table) {
    connect(&driver, &GameDriver::lightMoved, this, &SwitchInput::showLight);
}

void SwitchInput::setOn(bool on) {
    if (on) {
        QCoreApplication::instance()->installEventFilter(this);
    } else {
        QCoreApplication::instance()->removeEventFilter(this);
    }
    showLight();
}

bool SwitchInput::eventFilter(QObject* watched, QEvent* event) {
    const SwitchPart part = switchPartOf(*event);
    if (part == SwitchPart::None || !takesInputOf(watched, event->isPointerEvent())) {
        return false;
    }
    event->accept();
    if (part == SwitchPart::Press) {
        emit pressed();
        showLight(); // A click has given the focus to whatever lay under the pointer.
    }
    return true;
}

bool SwitchInput::takesInputOf(const QObject* receiver, bool isClick) const {
    const auto* widget = qobject_cast<const QWidget*>(receiver);
    if (!widget || widget->window() != table_.window()) {
        return false;
    }
    // A switch that clicks cannot move the pointer off Reset or Quit.
    const auto* bar = table_.window()->findChild<QStatusBar*>();
    if (table_.isAncestorOf(widget) || (isClick && bar != nullptr && bar->isAncestorOf(widget))) {
        return true;
    }
    return !widget->inherits("QAbstractButton") && !widget->inherits("QMenuBar");
}

void SwitchInput::showLight() {
    const Lit lit = driver_.game().lit();
    board_.light(lit.cards);
    if (!lit.cards.empty() && !driver_.game().isPaused() && !isMenuInUse()) {
        board_.focusCard(lit.cards.front());
        board_.card(lit.cards.front())->setFocusShown(false);
    }
}

} // namespace cardmatch

#include "moc_switch_input.cpp"
