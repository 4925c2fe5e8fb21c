#pragma once

#include "deck_import.h"

#include <QTimer>

namespace cardmatch {

/// Runs one import at a time on another thread.
class ImportJob final : public QObject {
    Q_OBJECT

public:
    /// It blocks, and may throw FileError.
    using Task = std::function<std::optional<Import>(const PictureProgress&, const Cancelled&)>;

    /// An import that is stopped winds down in its own time. Only `keeper`'s destructor waits.
    explicit ImportJob(QObject* keeper);

    /// Stops any earlier import. Unless this one is stopped, it calls `done` or emits failed().
    void start(const Task& task, const std::function<void(const Import&)>& done);
    void stop();
    [[nodiscard]] bool isRunning() const { return ticker_.isActive(); }

signals:
    /// A few times a second, so never for a quick import. `total` is 0 while it is unknown.
    void progressed(int done, int total);
    void failed(const QString& message);

private:
    struct Progress {
        std::atomic_int done = 0;
        std::atomic_int total = 0;
    };

    std::shared_ptr<Progress> progress_;
    QTimer ticker_;
    BackgroundWork work_;
};

[[nodiscard]] inline ImportJob::Task
importing(const ImportSource& source, const ImportOptions& options, const DeckFolders& folders) {
    return std::bind_front(importDeck, source, options, folders);
}

} // namespace cardmatch
