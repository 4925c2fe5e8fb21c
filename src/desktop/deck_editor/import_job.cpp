#include "import_job.h"

namespace cardmatch {
namespace {

struct ImportOutcome {
    std::shared_ptr<const Draft> draft;
    QString failure;
};

ImportOutcome tryImport(const ImportJob::Task& task, const PictureProgress& progress,
                        const Cancelled& cancelled) {
    try {
        std::optional<Draft> draft = task(progress, cancelled);
        return {draft ? std::make_shared<const Draft>(std::move(*draft)) : nullptr};
    } catch (const FileError& error) {
        return {.failure = error.message()};
    } catch (const ListOptionError& error) {
        return {.failure = error.message()};
    }
}

} // namespace

ImportJob::ImportJob(QObject* keeper) : work_(1, keeper) {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this,
            [this] { emit progressed(progress_->done, progress_->total); });
}

void ImportJob::start(const Task& task, const std::function<void(const Draft&)>& done) {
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
            if (outcome.draft) {
                done(*outcome.draft);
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
