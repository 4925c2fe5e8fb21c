#pragma once

#include "daily_result.h"
#include "result_panel.h"
#include "storage.h"

#include <QObject>

namespace cardmatch {

class GameController;
class GameDriver;
class Input;
class Messenger;

/// The winning message. Par and a solo game's standing take time to find, so either may
/// be added after the message has opened.
class GameResult final : public QObject {
    Q_OBJECT

public:
    GameResult(const GameDriver& driver, Messenger& messenger);

    /// Lets it tell a new best. The storage must outlive it.
    void readFrom(Storage& storage) { storage_ = &storage; }

    /// For the game that has just been won, with what is known so far. It is spoken too.
    [[nodiscard]] ResultMessage open(bool withTime);

signals:
    void amended(const cardmatch::ResultMessage& message);

private:
    [[nodiscard]] ResultMessage message() const;
    void amend(const std::string& news);

    const GameController& game_;
    const Input& input_;
    Messenger& messenger_;
    DailyResult daily_;
    Storage* storage_ = nullptr;
    std::string openFor_; ///< The id of the game.
    bool withTime_ = false;
    std::optional<Standing> standing_;
};

} // namespace cardmatch
