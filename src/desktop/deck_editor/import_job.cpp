#include "import_job.h"

namespace cardmatch {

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
    using Outcome = std::pair<std::shared_ptr<const Import>, QString>;
    work_.run(
        [task, report](const Cancelled& cancelled) -> Outcome {
            try {
                std::optional<Import> found = task(report, cancelled);
                return {found ? std::make_shared<Import>(std::move(*found)) : nullptr, {}};
            } catch (const FileError& error) {
                return {nullptr, error.message()};
            }
        },
        [this, done](const Outcome& outcome) {
            ticker_.stop();
            if (const auto& [found, failure] = outcome; found) {
                done(*found);
            } else {
                emit failed(failure);
            }
        });
}

void ImportJob::stop() {
    ticker_.stop();
    work_.cancel();
}

} // namespace cardmatch

#include "moc_import_job.cpp"
