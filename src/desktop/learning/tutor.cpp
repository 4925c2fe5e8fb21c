#include "tutor.h"

#include "game_driver.h"
#include "messenger.h"
#include "progress_dialog.h"
#include "storage.h"

#include <QAction>

namespace cardmatch {

Tutor::Tutor(QWidget& window, GameDriver& driver, Storage& storage, Messenger& messenger)
    : QObject(&window), window_(window), driver_(driver), storage_(storage), messenger_(messenger),
      learn_(new QAction(tr("&Learn This Deck"), this)),
      progress_(new QAction(tr("&Progress…"), this)) {
    learn_->setShortcut(Qt::CTRL | Qt::Key_T);
    learn_->setAutoRepeat(false);
    connect(learn_, &QAction::triggered, this, [this] { learn(driver_.game().setup().source); });
    connect(progress_, &QAction::triggered, this, &Tutor::showProgress);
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
    if (dialog_) {
        dialog_->close(); // It may be of another deck or person, and is soon out of date.
    }
    // With playing cards they stay, to tell a newcomer what learning needs.
    const SharedDeck* deck = driver_.game().setup().source.deck();
    for (QAction* action : menuActions()) {
        action->setEnabled(deck == nullptr || isLearnable(deck->whole()));
    }
}

void Tutor::learn(const CardSource& source) {
    load(source, [this](const Lesson& lesson) { driver_.learn(lesson); });
}

void Tutor::showProgress() {
    load(driver_.game().setup().source, [this](const Lesson& lesson) {
        if (dialog_) {
            dialog_->close();
        }
        auto* dialog = new ProgressDialog(lesson, driver_.game().today(), &window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ProgressDialog::learnWanted, learn_, &QAction::trigger);
        dialog_ = dialog;
        dialog->show();
    });
}

void Tutor::load(const CardSource& source, const std::function<void(const Lesson&)>& done) {
    if (!source.deck() || !isLearnable(source.deck()->whole())) {
        messenger_.remark(tr("First choose a deck whose pairs have two different sides, such as a "
                             "word list."));
        return;
    }
    request_ = std::make_unique<QObject>();
    storage_.read<RoundStore>(
        request_.get(),
        [deck = *source.deck()](RoundStore& store) { return Lesson(deck, Progress(store.load())); },
        done);
}

} // namespace cardmatch

#include "moc_tutor.cpp"
