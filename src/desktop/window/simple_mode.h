#pragma once

#include <QMainWindow>

namespace cardmatch {

class GameDriver;
class Messenger;

/// While simple mode is on, leaves only the `board` in a window, and tells the way out on it.
void showSimpleMode(QMainWindow& window, QWidget& board, const GameDriver& driver,
                    Messenger& messenger);

} // namespace cardmatch
