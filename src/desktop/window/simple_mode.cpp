#include "simple_mode.h"

#include "game_driver.h"
#include "game_words.h"
#include "hint_bubble.h"
#include "messenger.h"
#include "qt_text.h"

#include <QMenuBar>
#include <QStatusBar>

namespace cardmatch {

void showSimpleMode(QMainWindow& window, QWidget& board, const GameDriver& driver,
                    Messenger& messenger) {
    QPointer<HintBubble> wayOut;
    QObject::connect(&driver, &GameDriver::inputChanged, &window, [&, wayOut]() mutable {
        const Input& input = driver.input();
        if (window.acceptDrops() == input.isSimple()) {
            window.setAcceptDrops(!input.isSimple());
            window.menuBar()->setHidden(input.isSimple());
            window.statusBar()->setHidden(input.isSimple());
        }
        if (!input.tellsWayOut()) {
            delete wayOut;
        } else if (!wayOut) {
            wayOut = new HintBubble(&board);
            wayOut->present(toQt(GameWords::wayOut()), {});
            messenger.say(wayOut->text());
        }
    });
}

} // namespace cardmatch
