#pragma once

#include "messenger.h"
#include "person.h"

class QDialog;

namespace cardmatch {

/// Asks for a person's name and color. They are new unless they are among `people`, whose names are
/// taken.
[[nodiscard]] QDialog* createPersonDialog(const Person& person, const std::vector<Person>& people,
                                          Messenger& messenger,
                                          const std::function<void(const Person&)>& entered,
                                          QWidget* parent);

} // namespace cardmatch
