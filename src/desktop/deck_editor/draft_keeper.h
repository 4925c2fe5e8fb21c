#pragma once

#include "deck_shelf.h"

#include <QLockFile>
#include <QMessageBox>

namespace cardmatch {

class DraftModel;

/// Sees that an editor's work is not lost. It stores the draft after each change, for another start
/// to find, and asks the engine's questions before it becomes a deck or is discarded.
class DraftKeeper final : public QObject {
    Q_OBJECT

public:
    /// With an `id` it goes on with that stored draft.
    DraftKeeper(DraftModel& model, DeckShelf& shelf, QWidget& editor, const QString& id = {});

    /// Whether it waits for an answer or for the library.
    [[nodiscard]] bool isBusy() const { return isStoring_ || !question_.isNull(); }
    [[nodiscard]] bool isStoring() const { return isStoring_; }

    /// Returns the first card that is missing, if any.
    std::optional<DraftCell> keep(bool thenPlay);
    void discard();

signals:
    void storing();
    void kept(const cardmatch::DeckShelf::Outcome& outcome, bool thenPlay);
    void discarded();
    void failed(const QString& message);

    /// The editor stays open after all: the user chose so, or keeping failed.
    void stayed();

private:
    void backUp();
    void dropBackup(bool isKept);
    QMessageBox* ask(const std::string& question, const QString& button,
                     const std::function<void()>& goAhead);
    void store(const Deck& deck, bool replaces, bool thenPlay);

    DraftModel& model_;
    DeckShelf& shelf_;
    QWidget& editor_;
    QString id_;
    QLockFile lock_;
    bool isBackingUp_ = false;
    bool isBackupStale_ = false;
    bool isStoring_ = false;
    QPointer<QWidget> question_;
};

} // namespace cardmatch
