#pragma once

#include "result_panel.h"
#include "storage.h"

namespace cardmatch {

class BoardView;
class Confetti;
class GameDriver;
class LivePreferences;
class Messenger;
class ThemeSwitcher;

/// Celebrates a finished game, and tells its result in a message that goes into the layout of the
/// board's parent. Par, the standing and the streak take time to find, and are added when they are.
class GameEnding final : public QObject {
    Q_OBJECT

public:
    GameEnding(GameDriver& driver, Storage& storage, BoardView& board, const ThemeSwitcher& themes,
               const LivePreferences& preferences, Messenger& messenger, Clock clock);

private:
    void celebrate(const Events& events);
    void follow();
    void open();
    void consultHistory();
    void amend(const std::string& news);
    [[nodiscard]] ResultMessage message() const;

    GameDriver& driver_;
    Storage& storage_;
    BoardView& board_;
    const ThemeSwitcher& themes_;
    const LivePreferences& preferences_;
    Messenger& messenger_;
    Clock clock_;
    ResultPanel* panel_ = nullptr; ///< Made when the first game ends.
    Confetti* confetti_ = nullptr;
    bool wasSimple_ = false;
    std::unique_ptr<QObject> finishedGame_; ///< What the storage answers to.
    std::optional<Standing> standing_;
    int streak_ = 0; ///< In days. Zero until they are counted.
};

} // namespace cardmatch
