#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace cardmatch {

/// Makes threads take turns, so that together they hold no more than so many bytes.
class MemoryBudget {
public:
    explicit MemoryBudget(qint64 bytes);

    /// Waits until the bytes are free or it is stopped, and holds them while it lives. A claim for
    /// more than the whole budget is granted once it is the only one.
    class Claim {
    public:
        Claim(MemoryBudget& budget, qint64 bytes, const std::stop_token& stop);
        ~Claim();
        Q_DISABLE_COPY_MOVE(Claim)

    private:
        MemoryBudget& budget_;
        qint64 bytes_;
    };

private:
    qint64 total_;
    qint64 claimed_ = 0;
    std::mutex mutex_;
    std::condition_variable_any freed_;
};

} // namespace cardmatch
