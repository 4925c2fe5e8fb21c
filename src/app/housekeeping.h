#pragma once

#include <QTimer>
#include <QWindow>

#include <thread>

namespace cardmatch {

/// Tidies up while the window is open: it deletes the pictures that a killed program left behind,
/// and gives back the memory that resizes and dialogs have freed. An idle window is not woken.
class Housekeeping {
public:
    explicit Housekeeping(const QWindow& window);

private:
    std::jthread leftoverRemoval_;
    QTimer untilRelease_;
};

} // namespace cardmatch
