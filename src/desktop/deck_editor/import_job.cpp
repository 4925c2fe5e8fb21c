#include "import_job.h"

namespace cardmatch {
namespace {

struct ImportOutcome {
    std::shared_ptr<const Draft> draft;
    QString failure;
};

ImportOutcome tryImport(const ImportSource& source, const ImportOptions& options,
                        const DeckFolders& folders, const PictureProgress& progress,
                        const Cancelled& cancelled) {
    try {
        std::optional<Draft> draft = importDeck(source, options, folders, progress, cancelled);
        return {draft ? std::make_shared<const Draft>(std::move(*draft)) : nullptr};
    } catch (const FileError& error) {
        return {.failure = error.message()};
    } catch (const ListOptionError& error) {
        return {.failure = error.message()};
    }
}

} // namespace

ImportJob::ImportJob(DeckFolders folders, QObject* keeper)
    : folders_(std::move(folders)), work_(1, keeper) {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this,
            [this] { emit progressed(progress_->done, progress_->total); });
}

void ImportJob::start(const ImportSource& source, const ImportOptions& options,
                      const std::function<void(const Draft&)>& done) {
    stop();
    progress_ = std::make_shared<Progress>();
    const PictureProgress report = [progress = progress_](int prepared, int total) {
        progress->total = total;
        progress->done = prepared;
    };
    ticker_.start();
    work_.run(
        [source, options, report, folders = folders_](const Cancelled& cancelled) {
            return tryImport(source, options, folders, report, cancelled);
        },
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
