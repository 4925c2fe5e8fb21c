#pragma once

#include "pair_table.h"

#include <QTimer>

namespace cardmatch {

/// Brings lists, pictures and sounds into a table's draft, one import at a time and on another
/// thread.
class DraftImporter final : public QObject {
    Q_OBJECT

public:
    /// An import that is stopped winds down in its own time. Only `keeper`'s destructor waits.
    DraftImporter(PairTable& table, QObject* keeper);

    /// For what was already read of `source`.
    void review(const Import& found, const ImportSource& source);

    /// A draft that is still blank becomes the source's.
    void add(const ImportSource& source);

    /// On the current card and those below it. A list or a folder is added instead.
    void putOnCard(const ImportSource& source);
    void putRecordingOnCard(const QString& path);

    /// With this change to the options that were given so far.
    void readAgain(const ListOptions& change);

    void stop();
    [[nodiscard]] bool isRunning() const { return ticker_.isActive(); }

signals:
    /// A few times a second, so never for a quick import. `total` is 0 while it is unknown.
    void progressed(int done, int total);

    /// `isReady` if there is a new draft that needs no typing.
    void arrived(bool isReady);
    void failed(const QString& message);

private:
    /// It blocks, and may throw FileError.
    using Task = std::function<std::optional<Import>(const PictureProgress&, const Cancelled&)>;

    [[nodiscard]] Task importing(const ImportSource& source, const ListOptions& options) const;
    void start(const Task& task, const std::function<void(const Import&)>& use);

    PairTable& table_;
    DraftModel& model_;
    ImportSource source_;
    ListOptions given_; ///< For the reading that is on its way.
    QTimer ticker_;
    BackgroundWork work_;
};

} // namespace cardmatch
