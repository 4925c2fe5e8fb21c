#pragma once

#include <QAction>
#include <QCoreApplication>

namespace cardmatch {

class GameDriver;
class Messenger;
class Storage;

struct Tutor {
    QList<QAction*> menuActions;
    std::function<void()> learn; ///< The first round comes once the person's earlier ones are read.

    Q_DECLARE_TR_FUNCTIONS(cardmatch::Tutor)
};

/// Lets the person who plays learn the deck that is on the table, and keeps their rounds. It reads
/// nothing until it is asked. The storage must outlive the window.
[[nodiscard]] Tutor tutorFor(QWidget& window, GameDriver& driver, Storage& storage,
                             Messenger& messenger);

} // namespace cardmatch
