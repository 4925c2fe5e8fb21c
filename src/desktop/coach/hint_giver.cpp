#include "hint_giver.h"

#include "board_view.h"
#include "dialog_parts.h"
#include "game_driver.h"
#include "hint_bubble.h"
#include "hint_words.h"
#include "messenger.h"
#include "qt_text.h"

namespace cardmatch {

QAction* giveHints(GameDriver& driver, BoardView& board, Messenger& messenger) {
    const GameController& game = driver.game();
    const auto bubble = std::make_shared<QPointer<QWidget>>();
    const auto tell = [&, bubble](const std::string& shown, const std::string& spoken) {
        QList<QPointer<QWidget>> inPlay;
        for (Place place = 0; place < game.table().grid.places(); ++place) {
            if (place == board.pointedAt()) {
                inPlay.prepend(board.card(place));
            } else if (game.table().spots[place].status == Status::Open) {
                inPlay.append(board.card(place));
            }
        }
        delete std::exchange(*bubble, showBubble(&board, toQt(shown), inPlay));
        messenger.say(toQt(spoken));
    };
    const auto dropOutdatedBubble = [&, bubble] {
        if (!game.coach().hint()) {
            delete *bubble;
        }
    };
    QObject::connect(&driver, &GameDriver::started, &board, dropOutdatedBubble);
    QObject::connect(&driver, &GameDriver::happened, &board, dropOutdatedBubble);
    QObject::connect(&driver, &GameDriver::hinted, &board, [&, tell] {
        const auto hint = *game.coach().hint();
        const std::string reason =
            HintWords::reason(hint, CardNames::inSentences(board.faceNamer(), game.setup().source));
        tell(reason, HintWords::spoken(game.table().grid, hint.hint.place, reason));
    });
    const QString name = QCoreApplication::translate("cardmatch::HintGiver", "&Hint");
    return commandAction(name, Qt::CTRL | Qt::Key_H, &board, [&, tell] {
        if (const auto refusal = game.coach().hintRefusal()) {
            tell(HintWords::refusal(*refusal), HintWords::refusal(*refusal));
        } else {
            driver.askForHint();
        }
    });
}

} // namespace cardmatch
