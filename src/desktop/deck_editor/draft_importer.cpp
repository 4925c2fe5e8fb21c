#include "draft_importer.h"

#include "deal.h"
#include "list_words.h"
#include "qt_text.h"

#include <QApplication>

namespace cardmatch {

DraftImporter::DraftImporter(PairTable& table, QObject* keeper)
    : table_(table), model_(table.draftModel()), work_(1, keeper) {
    connect(&table, &PairTable::pasted, this, &DraftImporter::putOnCard);
}

void DraftImporter::review(const Import& found, const ImportSource& source) {
    source_ = source;
    model_.adoptStaging(found.staging);
    model_.start(Draft(static_cast<const Reading&>(found), found.deck()));
    emit arrived(false);
}

void DraftImporter::add(const ImportSource& source) {
    if (isRunning() || !table_.isEnabled()) {
        QApplication::beep();
        return;
    }
    start(importing(source, {}), [this, source](const Import& found) {
        const Draft& draft = model_.draft();
        const int firstNew = draft.size();
        if (draft.before() || draft.hasChanges() || firstNew > 0) {
            model_.change(adding(draft, found));
            table_.goTo({firstNew, 0});
            emit arrived(false);
            return;
        }
        source_ = source;
        model_.start(Draft(static_cast<const Reading&>(found)));
        // A list is ready as it is, while photos wait for their captions. A pasted picture may be
        // the first of several, and in the table the next would take its place.
        emit arrived(std::holds_alternative<QImage>(source) ||
                     (found.kind != Reading::Kind::Pictures && found.pairs.size() >= fewestPairs));
    });
}

void DraftImporter::putOnCard(const ImportSource& source) {
    if (isRunning() || !table_.isEnabled() || !isMedia(source)) {
        add(source);
        return;
    }
    start(std::bind_front(importMedia, source, model_.staging()),
          [this, cell = table_.currentCell()](const Import& media) {
              if (media.pairs.empty()) {
                  emit failed(toQt(ListWords::skip(media.notes.skipped.at(0))));
                  return;
              }
              const DraftCell from{std::min(cell.row, model_.draft().size()), cell.side};
              model_.change(attaching(model_.draft(), from, media));
              emit table_.remarked(
                  model_.index(from.row, from.side).data(Qt::AccessibleTextRole).toString());
          });
}

// At once, while the file exists. It is only copied.
void DraftImporter::putRecordingOnCard(const QString& path) {
    try {
        const Import media = importRecording(path, model_.staging());
        model_.adoptStaging(media.staging);
        model_.change(attaching(model_.draft(), table_.currentCell(), media));
    } catch (const FileError& error) {
        emit failed(error.message());
    }
}

void DraftImporter::readAgain(const ListOptions& change) {
    given_ = (isRunning() ? given_ : model_.draft().details().given).with(change);
    start(importing(source_, given_), [this](const Import& found) {
        model_.change(readingAgain(model_.draft(), found, given_));
        table_.goTo({});
        emit arrived(false);
    });
}

void DraftImporter::stop() {
    ticker_.stop();
    ticker_.disconnect(this);
    work_.cancel();
}

DraftImporter::Task DraftImporter::importing(const ImportSource& source,
                                             const ListOptions& options) const {
    return std::bind_front(importDeck, source,
                           ImportOptions{.list = options, .staging = model_.staging()},
                           model_.folders());
}

void DraftImporter::start(const Task& task, const std::function<void(const Import&)>& use) {
    stop();
    const auto counts = std::make_shared<std::pair<std::atomic_int, std::atomic_int>>();
    const PictureProgress report = [counts](int done, int total) {
        counts->second = total;
        counts->first = done;
    };
    connect(&ticker_, &QTimer::timeout, this,
            [this, counts] { emit progressed(counts->first, counts->second); });
    ticker_.start(100);
    using Outcome = std::pair<std::shared_ptr<const Import>, QString>;
    work_.run(
        [task, report](const Cancelled& cancelled) -> Outcome {
            try {
                return {std::make_shared<Import>(task(report, cancelled).value_or(Import())), {}};
            } catch (const FileError& error) {
                return {nullptr, error.message()};
            }
        },
        [this, use](const Outcome& outcome) {
            ticker_.stop();
            if (const auto& [found, failure] = outcome; found) {
                table_.finishTyping();
                model_.adoptStaging(found->staging);
                use(*found);
            } else {
                emit failed(failure);
            }
        });
}

} // namespace cardmatch
