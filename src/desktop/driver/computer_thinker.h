#pragma once

#include "background_work.h"
#include "record.h"

#include <QObject>

#include <memory>

namespace cardmatch {

class SolverCache;

/// Works out a computer's choice away from the window's thread.
class ComputerThinker final : public QObject {
    Q_OBJECT

public:
    ComputerThinker();

    /// Starts on the flip that follows `record`, unless it is at work already.
    void think(const Record& record);

    /// Drops the answer that is being worked out, and the memory that solved boards take.
    void forget();

signals:
    void chose(cardmatch::Place place);

private:
    std::shared_ptr<SolverCache> solvers_;
    bool thinking_ = false;
    BackgroundWork work_;
};

} // namespace cardmatch
