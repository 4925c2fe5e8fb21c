#pragma once

#include "result_panel.h"
#include "storage.h"

#include <QObject>

namespace cardmatch {

class GameController;
class GameDriver;
class Messenger;

/// The winning message of a solo game. Par and the game's standing take time to find, so either may
/// be added after the message has opened.
class SoloResult final : public QObject {
    Q_OBJECT

public:
    SoloResult(const GameDriver& driver, QAction* review, Messenger& messenger);

    /// Lets it tell a new best. The storage must outlive it.
    void readFrom(Storage& storage) { storage_ = &storage; }

    /// For the game that has just been won, with what is known so far.
    [[nodiscard]] ResultMessage open(bool withTime);

    [[nodiscard]] static QString spoken(const ResultMessage& message);

signals:
    void amended(const cardmatch::ResultMessage& message);

private:
    [[nodiscard]] ResultMessage message() const;
    [[nodiscard]] QString parSentence() const;
    [[nodiscard]] QString standingSentence() const;
    void amend(const QString& news);

    const GameController& game_;
    QAction* review_;
    Messenger& messenger_;
    Storage* storage_ = nullptr;
    std::string openFor_; ///< The id of the game.
    bool withTime_ = false;
    std::optional<Standing> standing_;
};

} // namespace cardmatch
