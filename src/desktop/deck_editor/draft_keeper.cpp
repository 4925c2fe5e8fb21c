#include "draft_keeper.h"

#include "dialog_parts.h"
#include "draft_model.h"
#include "draft_words.h"
#include "keeping.h"
#include "qt_text.h"

#include <QDir>
#include <QPushButton>
#include <QUuid>

namespace cardmatch {

DraftKeeper::DraftKeeper(DraftModel& model, DeckShelf& shelf, QWidget& editor, const QString& id)
    : model_(model), shelf_(shelf), editor_(editor),
      id_(id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id),
      lock_(shelf.folders().draftLock(id_)) {
    lock_.setStaleLockTime(0); // An editor may stay open for days.
    connect(&model, &DraftModel::changed, this, &DraftKeeper::backUp);
}

std::optional<DraftCell> DraftKeeper::keep(bool thenPlay) {
    const std::optional<Deck>& before = model_.draft().before();
    const Keeping keeping = Keeping::of(model_.draft(), before && shelf_.isOwn(before->id));
    const auto replace = [=, this] { store(keeping.deck, keeping.replaces, thenPlay); };
    const auto askToReplace = [=, this] {
        if (QMessageBox* box = ask(keeping.askToReplace, tr("&Replace"), replace)) {
            connect(box->addButton(tr("Keep as &New Deck"), QMessageBox::AcceptRole),
                    &QPushButton::clicked, this,
                    [=, this] { store(keeping.deck, false, thenPlay); });
        }
    };
    if (keeping.obstacle.empty()) {
        ask(keeping.askToLeaveOut, tr("&Leave Out"), askToReplace);
    } else {
        emit failed(toQt(keeping.obstacle));
    }
    return keeping.unfinishedAt;
}

void DraftKeeper::discard() {
    ask(model_.draft().hasChanges() ? DraftWords::discarding(model_.draft()) : "", tr("&Discard"),
        [this] {
            dropBackup(false);
            emit discarded();
        });
}

// A deck that is only open is stored too: then its pictures stay, whatever another editor deletes.
void DraftKeeper::backUp() {
    const Draft& draft = model_.draft();
    const bool isWanted = lock_.isLocked() || draft.hasChanges() ||
                          (draft.before() && shelf_.isOwn(draft.before()->id));
    isBackupStale_ = isBackingUp_;
    if (!isWanted || std::exchange(isBackingUp_, true)) {
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(shelf_.folders().library)) {
        lock_.tryLock();
    }
    shelf_.saveDraft(id_, draft, model_.staging(),
                     {this, [this](const DeckShelf::Outcome& outcome) {
                          isBackingUp_ = false;
                          if (outcome.failed) {
                              emit failed(outcome.message);
                          } else if (isBackupStale_) {
                              backUp();
                          }
                      }});
}

void DraftKeeper::dropBackup(bool isKept) {
    model_.disconnect(this);
    isBackupStale_ = false;
    if (lock_.isLocked()) {
        shelf_.removeDraft(id_, isKept);
    }
}

/// With no question it goes ahead at once, and returns null.
QMessageBox* DraftKeeper::ask(const std::string& question, const QString& button,
                              const std::function<void()>& goAhead) {
    if (question.empty()) {
        goAhead();
        return nullptr;
    }
    QMessageBox* box = askBeforeLoss(&editor_, toQt(question), button, goAhead);
    question_ = box;
    connect(box, &QDialog::finished, this, [this, box] {
        if (question_ == box) { // The answer may have led to another.
            question_.clear();
        }
        if (editor_.isVisible()) {
            emit stayed();
        }
    });
    return box;
}

void DraftKeeper::store(const Deck& deck, bool replaces, bool thenPlay) {
    isStoring_ = true;
    emit storing();
    shelf_.keep(deck, model_.staging(), replaces ? model_.draft().before() : std::nullopt,
                {this, [this, thenPlay](const DeckShelf::Outcome& outcome) {
                     isStoring_ = false;
                     if (outcome.failed) {
                         emit failed(outcome.message);
                         emit stayed();
                     } else {
                         dropBackup(true);
                         emit kept(outcome, thenPlay);
                     }
                 }});
}

} // namespace cardmatch

#include "moc_draft_keeper.cpp"
