#pragma once

class QObject;

namespace cardmatch {

/// While `owner` exists, a combo box that gets the focus is described by its current choice.
/// Orca cannot get the choice from Qt 6.4, and would say only the box's label.
void describeChoices(QObject* owner);

} // namespace cardmatch
