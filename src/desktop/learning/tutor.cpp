#include "tutor.h"

#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "progress_dialog.h"
#include "storage.h"

namespace cardmatch {

Tutor::Tutor(QWidget& window, GameDriver& driver, Storage& storage, Messenger& messenger)
    : QObject(&window), window_(window), driver_(driver), storage_(storage), messenger_(messenger),
      learn_(
          commandAction(tr("&Learn This Deck"), Qt::CTRL | Qt::Key_T, this, [this] { learn(); })),
      progress_(commandAction(tr("&Progress…"), {}, this, [this] { showProgress(); })) {
    connect(&driver, &GameDriver::answered, this, [this](Answer answer) {
        if (answer == Answer::Progress) {
            showProgress();
        }
    });
    connect(&driver, &GameDriver::roundSaveWanted, &storage, &Storage::saveRound);
    connect(&driver, &GameDriver::started, this, &Tutor::followStart);
    followStart();
}

void Tutor::followStart() {
    request_.reset();
    // With playing cards they stay, to tell a newcomer what learning needs.
    const SharedDeck* deck = driver_.game().setup().source.deck();
    for (QAction* action : menuActions()) {
        action->setEnabled(deck == nullptr || isLearnable(deck->whole()));
    }
}

void Tutor::learn() {
    load([this](const Lesson& lesson) { driver_.learn(lesson); });
}

void Tutor::showProgress() {
    load([this](const Lesson& lesson) {
        if (dialog_) {
            dialog_->close();
        }
        dialog_ = new ProgressDialog(lesson, driver_.game().today(), &window_);
        connect(dialog_, &QDialog::accepted, learn_, &QAction::trigger);
        // A new game may be of another deck or person, and soon puts it out of date.
        connect(&driver_, &GameDriver::started, dialog_, &QWidget::close);
        showUntilClosed(dialog_);
    });
}

void Tutor::load(const std::function<void(const Lesson&)>& done) {
    const SharedDeck* deck = driver_.game().setup().source.deck();
    if (deck == nullptr || !isLearnable(deck->whole())) {
        messenger_.remark(tr("First choose a deck whose pairs have two different sides, such as a "
                             "word list."));
        return;
    }
    request_ = std::make_unique<QObject>();
    storage_.read<RoundStore>(
        request_.get(),
        [whole = *deck](RoundStore& store) { return Lesson(whole, Progress(store.load())); }, done);
}

} // namespace cardmatch

#include "moc_tutor.cpp"
