#pragma once

#include "deck_shelf.h"
#include "pair_table.h"

#include <QLockFile>
#include <QMessageBox>

namespace cardmatch {

/// Sees that an editor's work is not lost. It stores the draft after each change, for another start
/// to find, and asks the engine's questions before the editor closes. The editor's parent closes
/// only after it.
class DraftKeeper final : public QObject {
    Q_OBJECT

public:
    /// With an `id` it goes on with that stored draft.
    DraftKeeper(PairTable& table, DeckShelf& shelf, QDialog& editor, const QString& id);

    [[nodiscard]] bool isStoring() const { return isStoring_; }

    // Each of these may close the editor, at once or later. The table tells what is in the way.
    void keep(bool thenPlay);
    void playChosen();
    void discard();

    [[nodiscard]] static QString howToPlayAPart();

signals:
    void storing();
    void finished(const cardmatch::DeckShelf::Outcome& outcome, bool thenPlay);

private:
    void backUp();
    void close(QDialog::DialogCode result);
    QMessageBox* ask(const std::string& question, const QString& button,
                     const std::function<void()>& goAhead);
    [[nodiscard]] DeckShelf::Reply closing(QDialog::DialogCode result, bool thenPlay);

    PairTable& table_;
    DraftModel& model_;
    DeckShelf& shelf_;
    QDialog& editor_;
    QString id_;
    QLockFile lock_;
    bool isBackingUp_ = false;
    bool isBackupStale_ = false;
    bool isStoring_ = false;
    bool isQuitting_ = false; ///< The parent waits for the editor to close.
    int questions_ = 0;       ///< That wait for an answer.
};

} // namespace cardmatch
