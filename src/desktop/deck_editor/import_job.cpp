#include "import_job.h"

namespace cardmatch {
namespace {

struct ImportOutcome {
    std::shared_ptr<const Import> found;
    QString failure;
};

ImportOutcome tryImport(const ImportJob::Task& task, const PictureProgress& progress,
                        const Cancelled& cancelled) {
    try {
        std::optional<Import> found = task(progress, cancelled);
        return {found ? std::make_shared<const Import>(std::move(*found)) : nullptr};
    } catch (const FileError& error) {
        return {.failure = error.message()};
    }
}

} // namespace

ImportJob::ImportJob(QObject* keeper) : work_(1, keeper) {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this,
            [this] { emit progressed(progress_->done, progress_->total); });
}

void ImportJob::start(const Task& task, const std::function<void(const Import&)>& done) {
    stop();
    progress_ = std::make_shared<Progress>();
    const PictureProgress report = [progress = progress_](int prepared, int total) {
        progress->total = total;
        progress->done = prepared;
    };
    ticker_.start();
    work_.run(
        [task, report](const Cancelled& cancelled) { return tryImport(task, report, cancelled); },
        [this, done](const ImportOutcome& outcome) {
            ticker_.stop();
            if (outcome.found) {
                done(*outcome.found);
            } else {
                emit failed(outcome.failure);
            }
        });
}

void ImportJob::stop() {
    ticker_.stop();
    work_.cancel();
}

} // namespace cardmatch

#include "moc_import_job.cpp"
