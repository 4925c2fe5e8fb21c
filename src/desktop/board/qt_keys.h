#pragma once

#include "input_events.h"

#include <QKeyEvent>

namespace cardmatch {

[[nodiscard]] inline Key keyOf(const QKeyEvent& event, Target target = {}) {
    static const QHash<int, QString> names{
        {Qt::Key_Left, "ArrowLeft"}, {Qt::Key_Right, "ArrowRight"},
        {Qt::Key_Up, "ArrowUp"},     {Qt::Key_Down, "ArrowDown"},
        {Qt::Key_Home, "Home"},      {Qt::Key_End, "End"},
        {Qt::Key_PageUp, "PageUp"},  {Qt::Key_PageDown, "PageDown"},
        {Qt::Key_Return, "Enter"},   {Qt::Key_Enter, "Enter"},
        {Qt::Key_Escape, "Escape"},  {Qt::Key_Tab, "Tab"},
        {Qt::Key_Backtab, "Tab"},    {Qt::Key_Backspace, "Backspace"},
        {Qt::Key_Shift, "Shift"},    {Qt::Key_Control, "Control"},
        {Qt::Key_Alt, "Alt"},        {Qt::Key_Meta, "Meta"}};
    const QString letter = event.key() < 128 ? QChar(event.key()).toLower() : QString();
    return {names.value(event.key(), letter).toStdString(), target,
            event.modifiers().testFlag(Qt::ControlModifier),
            event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier),
            event.isAutoRepeat()};
}

} // namespace cardmatch
