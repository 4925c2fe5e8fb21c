#pragma once

#include "background_work.h"
#include "result_panel.h"
#include "solver_cache.h"
#include "storage.h"

#include <QObject>

namespace cardmatch {

class GameDriver;

/// The winning message of a solo game. Par and the game's standing in the history take time to
/// find, so either may be added after the message has opened.
class SoloResult final : public QObject {
    Q_OBJECT

public:
    SoloResult(const GameDriver& driver, QAction* review, std::shared_ptr<SolverCache> solvers);

    /// Lets it tell a new best. The storage must outlive it.
    void readFrom(Storage& storage);

    /// For the game that has just been won, with what is known so far.
    [[nodiscard]] ResultMessage open(bool withTime);

    [[nodiscard]] static QString spoken(const ResultMessage& message);

signals:
    /// `news` is what was added, for a screen reader.
    void amended(const cardmatch::ResultMessage& message, const QString& news);

private:
    [[nodiscard]] ResultMessage message() const;
    [[nodiscard]] QString parSentence() const;
    [[nodiscard]] QString noRecord(bool repeated) const;
    void findPar();
    void findStanding(const Storage::SharedHistory& history);
    void forgetGame();

    const GameDriver& driver_;
    QAction* review_;
    std::shared_ptr<SolverCache> solvers_;
    Storage* storage_ = nullptr;
    bool isOpen_ = false;
    bool withTime_ = false;
    bool parIsSought_ = false;
    std::optional<double> par_;
    std::optional<QString> standing_;
    BackgroundWork work_;
};

} // namespace cardmatch
