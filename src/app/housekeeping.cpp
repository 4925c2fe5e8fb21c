#include "housekeeping.h"

#include "deck_library.h"
#include "draft.h"
#include "heap.h"

#include <QGuiApplication>
#include <QPixmapCache>

namespace cardmatch {
namespace {

/// Long enough for the first picture of the board not to wait.
constexpr std::chrono::milliseconds removalDelay{200};
/// Long enough for a resize to have ended, and for a closed dialog to be deleted.
constexpr std::chrono::milliseconds releaseDelay{700};

void removeLeftovers() {
    Staging::removeAbandoned();
    DeckLibrary(DeckFolders::standard(), {}).removeLeftovers();
}

} // namespace

Housekeeping::Housekeeping(const QWindow& window) {
    QTimer::singleShot(removalDelay, &untilRelease_,
                       [this] { leftoverRemoval_ = std::jthread(removeLeftovers); });

    limitRetainedMemory();
    untilRelease_.setSingleShot(true);
    QObject::connect(&untilRelease_, &QTimer::timeout, [] {
        // It holds the icons of closed dialogs, such as each visit's previews of card decks.
        QPixmapCache::clear();
        releaseFreedMemory();
    });
    const auto releaseSoon = [this] { untilRelease_.start(releaseDelay); };
    QObject::connect(&window, &QWindow::widthChanged, &untilRelease_, releaseSoon);
    QObject::connect(&window, &QWindow::heightChanged, &untilRelease_, releaseSoon);
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, &untilRelease_, releaseSoon);
}

} // namespace cardmatch
