#pragma once

#include <QObject>

namespace cardmatch {

class GameController;
class GameDriver;
class Messenger;
class Storage;

/// What the winning message adds after a deal of the day: the streak, and a result to copy.
class DailyResult final : public QObject {
    Q_OBJECT

public:
    DailyResult(const GameDriver& driver, Messenger& messenger);

    /// For any game that has just been won. Without a storage there is no streak.
    void open(Storage* storage);

    /// Empty for other games.
    [[nodiscard]] std::string streak() const;

signals:
    void streakFound(const std::string& streak);

private:
    const GameController& game_;
    int days_ = 0; ///< Zero until they are counted.
};

} // namespace cardmatch
