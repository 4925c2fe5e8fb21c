#include "tutor.h"

#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "progress_dialog.h"
#include "storage.h"

namespace cardmatch {

Tutor tutorFor(QWidget& window, GameDriver& driver, Storage& storage, Messenger& messenger) {
    // What the storage answers to, unless something else has been asked for by then.
    const auto request = std::make_shared<std::optional<QObject>>();
    const auto load = [&, request](const std::function<void(const Lesson&)>& done) {
        const SharedDeck* deck = driver.game().setup().source.deck();
        if (deck == nullptr || !isLearnable(deck->whole())) {
            messenger.remark(
                Tutor::tr("First choose a deck whose pairs have two different sides, such as a "
                          "word list."));
            return;
        }
        storage.read<RoundStore>(
            &request->emplace(),
            [whole = *deck](RoundStore& store) { return Lesson(whole, Progress(store.load())); },
            done);
    };
    const auto learn = [=, &driver] { load(std::bind_front(&GameDriver::learn, &driver)); };
    const auto openProgress = [&, learn](const Lesson& lesson) {
        std::ranges::for_each(window.findChildren<ProgressDialog*>(), &QWidget::close);
        auto* dialog = new ProgressDialog(lesson, driver.game().today(), &window);
        QObject::connect(dialog, &QDialog::accepted, &driver, learn);
        // A new game may be of another deck or person, and soon puts it out of date.
        QObject::connect(&driver, &GameDriver::started, dialog, &QWidget::close);
        showUntilClosed(dialog);
    };
    const QList actions{
        commandAction(Tutor::tr("&Learn This Deck"), Qt::CTRL | Qt::Key_T, &window, learn),
        commandAction(Tutor::tr("&Progress…"), {}, &window, [=] { load(openProgress); })};
    const auto followStart = [=, &driver] {
        (*request).reset();
        // With playing cards they stay, to tell a newcomer what learning needs.
        const SharedDeck* deck = driver.game().setup().source.deck();
        for (QAction* action : actions) {
            action->setEnabled(deck == nullptr || isLearnable(deck->whole()));
        }
    };
    QObject::connect(&driver, &GameDriver::started, &window, followStart);
    QObject::connect(&driver, &GameDriver::roundSaveWanted, &storage, &Storage::saveRound);
    QObject::connect(&driver, &GameDriver::answered, &window, [=](Answer answer) {
        if (answer == Answer::Progress) {
            load(openProgress);
        }
    });
    followStart();
    return {actions, learn};
}

} // namespace cardmatch
