#include "application.h"
#include "deck_library.h"
#include "heap.h"
#include "staging.h"

#include <QGuiApplication>
#include <QPixmapCache>
#include <QTimer>
#include <QWindow>

#include <thread>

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

void runAndTidy(const QWindow& window) {
    std::jthread leftoverRemoval;
    QTimer untilRelease;
    QTimer::singleShot(removalDelay, &untilRelease,
                       [&] { leftoverRemoval = std::jthread(removeLeftovers); });

    limitRetainedMemory();
    untilRelease.setSingleShot(true);
    QObject::connect(&untilRelease, &QTimer::timeout, [] {
        // It holds the icons of closed dialogs, such as each visit's previews of card decks.
        QPixmapCache::clear();
        releaseFreedMemory();
    });
    const auto releaseSoon = [&] { untilRelease.start(releaseDelay); };
    QObject::connect(&window, &QWindow::widthChanged, &untilRelease, releaseSoon);
    QObject::connect(&window, &QWindow::heightChanged, &untilRelease, releaseSoon);
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, &untilRelease, releaseSoon);
    QApplication::exec();
}

} // namespace cardmatch
