#include "draft_keeper.h"

#include "deck_part.h"
#include "dialog_parts.h"
#include "draft_words.h"
#include "keeping.h"
#include "qt_text.h"

#include <QDir>
#include <QUuid>

namespace cardmatch {

DraftKeeper::DraftKeeper(PairTable& table, DeckShelf& shelf, QDialog& editor, const QString& id)
    : table_(table), model_(table.draftModel()), shelf_(shelf), editor_(editor),
      id_(id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id),
      lock_(shelf.folders().draftLock(id_)) {
    lock_.setStaleLockTime(0); // An editor may stay open for days.
    connect(&model_, &DraftModel::changed, this, &DraftKeeper::backUp);
    connect(&model_, &DraftModel::typed, this, &DraftKeeper::backUp);
    filterEvents(*editor.parent(), this, [this](QEvent& event) {
        if (event.type() != QEvent::Close) {
            return false;
        }
        isQuitting_ = false;
        isQuitting_ = editor_.isVisible() && !editor_.close();
        event.setAccepted(!isQuitting_);
        return isQuitting_;
    });
}

void DraftKeeper::keep(bool thenPlay) {
    table_.takeFocus();
    const std::optional<Deck>& before = model_.draft().before();
    const Keeping keeping =
        Keeping::of(model_.draft(), before && shelf_.library().isOwn(before->id));
    const auto store = [this, deck = keeping.deck, thenPlay](bool replaces) {
        shelf_.keep(deck, model_.staging(), replaces ? model_.draft().before() : std::nullopt,
                    closing(QDialog::Accepted, thenPlay));
    };
    const auto askToReplace = [=, this] {
        if (QMessageBox* box = ask(keeping.askToReplace, tr("&Replace"),
                                   std::bind_front(store, keeping.replaces))) {
            connect(box->addButton(tr("Keep as &New Deck"), QMessageBox::AcceptRole),
                    &QPushButton::clicked, this, [store] { store(false); });
        }
    };
    if (keeping.unfinishedAt) {
        table_.goTo(*keeping.unfinishedAt);
    }
    if (keeping.obstacle.empty()) {
        ask(keeping.askToLeaveOut, tr("&Leave Out"), askToReplace);
    } else {
        emit table_.remarked(toQt(keeping.obstacle));
    }
}

void DraftKeeper::playChosen() {
    table_.takeFocus();
    const Draft& draft = model_.draft();
    const Deck chosen = draft.deckOf(table_.chosenRows());
    if (draft.hasChanges()) { // It would have to stay open, over the board.
        emit table_.remarked(tr("Keep or undo your changes first."));
    } else if (const QString obstacle = toQt(DraftWords::whyUnplayable(chosen));
               !obstacle.isEmpty()) {
        emit table_.remarked(chosen.pairs.size() < 2 ? howToPlayAPart() : obstacle);
    } else {
        shelf_.run(closing(QDialog::Rejected, true),
                   [part = partOf(draft.before()->id, chosen),
                    staging = model_.staging()](DeckLibrary& library) {
                       cacheMedia(part, staging, library.folders());
                       return DeckShelf::Outcome{SharedDeck(part)};
                   });
    }
}

void DraftKeeper::discard() {
    if (!isStoring_ && questions_ == 0) {
        table_.finishTyping();
        ask(model_.draft().hasChanges() ? DraftWords::discarding(model_.draft()) : "",
            tr("&Discard"), [this] { close(QDialog::Rejected); });
    }
}

QString DraftKeeper::howToPlayAPart() {
    return tr(
        "Select pairs with Shift or Ctrl, and choose Play Selected. The deck stays as it is.");
}

// A deck that is only open is stored too: then its pictures stay, whatever another editor deletes.
void DraftKeeper::backUp() {
    const std::optional<Deck>& before = model_.draft().before();
    const bool isWanted = lock_.isLocked() || model_.draft().hasChanges() || model_.isTyping() ||
                          (before && shelf_.library().isOwn(before->id));
    isBackupStale_ = isBackingUp_;
    if (!isWanted || std::exchange(isBackingUp_, true)) {
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(shelf_.folders().library)) {
        lock_.tryLock();
    }
    const auto finish = [this](const DeckShelf::Outcome& outcome) {
        isBackingUp_ = false;
        if (outcome.failed) {
            emit table_.remarked(outcome.message);
        } else if (isBackupStale_) {
            backUp();
        }
    };
    shelf_.run({this, finish}, [id = id_, draft = std::make_shared<Draft>(model_.draftAsTyped()),
                                staging = model_.staging()](DeckLibrary& library) {
        library.saveDraft(id, *draft, staging.path());
        return DeckShelf::Outcome();
    });
}

void DraftKeeper::close(QDialog::DialogCode result) {
    model_.disconnect(this);
    isBackupStale_ = false;
    if (lock_.isLocked()) {
        shelf_.run({}, [id = id_, result](DeckLibrary& library) {
            library.removeDraft(id, result == QDialog::Accepted);
            return DeckShelf::Outcome();
        });
    }
    if (isQuitting_) {
        QMetaObject::invokeMethod(editor_.parentWidget(), &QWidget::close, Qt::QueuedConnection);
    }
    editor_.done(result);
}

/// With no question it goes ahead at once, and returns null.
QMessageBox* DraftKeeper::ask(const std::string& question, const QString& button,
                              const std::function<void()>& goAhead) {
    if (question.empty()) {
        goAhead();
        return nullptr;
    }
    QMessageBox* box = askBeforeLoss(&editor_, toQt(question), button, goAhead);
    ++questions_;
    connect(box, &QDialog::finished, this, [this] {
        --questions_;
        isQuitting_ = false;
    });
    return box;
}

/// The editor waits for the library from now on.
DeckShelf::Reply DraftKeeper::closing(QDialog::DialogCode result, bool thenPlay) {
    isStoring_ = true;
    emit storing();
    return {this, [=, this](const DeckShelf::Outcome& outcome) {
                isStoring_ = false;
                if (outcome.failed) {
                    isQuitting_ = false;
                    emit table_.remarked(outcome.message);
                } else {
                    close(result);
                    emit finished(outcome, thenPlay);
                }
            }};
}

} // namespace cardmatch
