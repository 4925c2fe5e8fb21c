#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>
#include <utility>

namespace cardmatch {

/// Turns true when nobody waits for a job's result any more.
using Cancelled = std::atomic_bool;

/// Runs jobs on other threads, and hands their results to the thread that owns it. It starts no
/// thread before the first job, and its threads never wake without one.
class BackgroundWork {
public:
    explicit BackgroundWork(int threads = 1) {
        pool_.setMaxThreadCount(threads);
        pool_.setExpiryTimeout(-1);
    }

    ~BackgroundWork() {
        cancel();
        pool_.waitForDone();
    }

    Q_DISABLE_COPY_MOVE(BackgroundWork)

    /// Calls `job(const Cancelled&)` on another thread, and then `done` with its result on this
    /// one.
    template <typename Job, typename Done>
    void run(Job job, Done done) {
        pool_.start([this, job, done, cancelled = cancelled_] {
            QMetaObject::invokeMethod(&pool_, [done, cancelled, result = job(*cancelled)] {
                if (!*cancelled) {
                    done(result);
                }
            });
        });
    }

    /// No job that was given so far will report its result.
    void cancel() {
        pool_.clear();
        *std::exchange(cancelled_, std::make_shared<Cancelled>()) = true;
    }

private:
    std::shared_ptr<Cancelled> cancelled_ = std::make_shared<Cancelled>();
    QThreadPool pool_;
};

} // namespace cardmatch
