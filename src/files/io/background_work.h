#pragma once

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace cardmatch {

/// Turns true when nobody waits for a job's result any more.
using Cancelled = std::atomic_bool;

/// Runs jobs on other threads, and hands their results to the thread that owns it. It starts no
/// thread before the first job, and its threads never wake without one.
class BackgroundWork {
public:
    /// Without a `keeper` the destructor waits for running jobs. With one they end in their own
    /// time, and only the keeper's destructor would wait; such jobs must own all that they use.
    explicit BackgroundWork(int threads = 1, QObject* keeper = nullptr);
    ~BackgroundWork();

    Q_DISABLE_COPY_MOVE(BackgroundWork)

    /// Calls `job(const Cancelled&)` on another thread, and then `done` with its result on this
    /// one.
    template <typename Job, typename Done>
    void run(const Job& job, const Done& done) {
        pool_->start([pool = lease_, job, done, cancelled = cancelled_] {
            QMetaObject::invokeMethod(pool.get(), [done, cancelled, result = job(*cancelled)] {
                if (!*cancelled) {
                    done(result);
                }
            });
        });
    }

    /// Returns when all jobs, even those that have not begun, have run.
    void waitForAll() { pool_->waitForDone(); }

    /// No job that was given so far will report its result.
    void cancel();

private:
    std::shared_ptr<Cancelled> cancelled_ = std::make_shared<Cancelled>();
    QPointer<QThreadPool> pool_;
    std::shared_ptr<QThreadPool> lease_; ///< Each job has a copy. The last one ends the pool.
};

} // namespace cardmatch
