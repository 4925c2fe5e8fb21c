#pragma once

#include "record.h"

#include <QObject>
#include <QThreadPool>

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
    void answer(int question, Place place);

    std::shared_ptr<SolverCache> solvers_;
    int question_ = 0;
    bool thinking_ = false;
    QThreadPool worker_; ///< Last, so that its work ends before anything else is destroyed.
};

} // namespace cardmatch
