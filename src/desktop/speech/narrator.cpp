#include "narrator.h"

#include "announcer.h"
#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "messenger.h"
#include "narration.h"
#include "qt_text.h"

namespace cardmatch {

QList<QAction*> narrate(const GameDriver& driver, const BoardView& board, Messenger& messenger,
                        QWidget* window) {
    const GameController& game = driver.game();
    auto* announcer = new Announcer(window);
    const auto scene = [&] { return Scene::of(game, board.faceNamer(), driver.input().cursor()); };
    const auto tellStart = [=, &game] {
        announcer->sayOpening(toQt(Narration::start(game.setup(), game.lastGuess(), scene())));
    };
    QObject::connect(&driver, &GameDriver::started, announcer, tellStart);
    QObject::connect(&driver, &GameDriver::rearranged, announcer, tellStart);
    QObject::connect(&driver, &GameDriver::happened, announcer, [=](const Events& events) {
        announcer->say(toQt(Narration::events(events, scene())));
    });
    QObject::connect(&messenger, &Messenger::said, announcer, &Announcer::say);
    announcer->speakChoices();
    tellStart();

    const auto question = [&](const QString& text, Qt::Key key, const auto& answer) {
        return commandAction(text, Qt::CTRL | key, announcer,
                             [=, &messenger] { messenger.remark(toQt(answer(scene()))); });
    };
    // Neighbors on the home row. Orca's own keys all take Insert or Caps Lock, or the keypad.
    return {question(Announcer::tr("Say the Current Ro&w"), Qt::Key_J, Narration::row),
            question(Announcer::tr("Say the S&core"), Qt::Key_K,
                     [&](const Scene& now) { return Narration::score(game.table(), now.players); }),
            question(Announcer::tr("Say the &Last Guess"), Qt::Key_L,
                     [&](const Scene& now) { return Narration::guess(game.lastGuess(), now); })};
}

} // namespace cardmatch
