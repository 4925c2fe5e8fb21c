#pragma once

namespace cardmatch {

class Announcer;

/// Has a combo box's choice spoken when the box gets the focus and when an arrow key changes it.
/// Orca cannot get the choice from Qt 6.4, and would say only the box's label. A list's current
/// item and a table's current row are spoken too, and so is a text field: Qt reports its caret
/// before its focus, and Orca then goes there in silence.
void speakChoices(Announcer* announcer);

} // namespace cardmatch
