#include "measurements.h"
#include "virtual_screen.h"

#include <stdexcept>

namespace cardmatch {
namespace {

Launch xdotool(const VirtualScreen& screen, const QString& command) {
    return {.program = "xdotool", .arguments = command.split(' '), .display = screen.display()};
}

/// When each frame of a game's first flip reached the screen, with the window filling it.
std::vector<Milliseconds> flipFrames(QSize size, int deal) {
    const VirtualScreen screen(size);
    std::optional<ChildProcess> game;
    screen.changesAfter([&] {
        game.emplace(Launch{.program = CARD_MATCH_PROGRAM,
                            .arguments = {"--deal", QString::number(deal)},
                            .display = screen.display()});
    });

    // On the middle card of the second row.
    const QPoint pointer(size.width() / 2, size.height() * 42 / 100);
    const QString arrange = QString("search --onlyvisible --limit 1 --class card-match "
                                    "windowmove 0 0 windowsize %1 %2 mousemove %3 %4")
                                .arg(QString::number(size.width()), QString::number(size.height()),
                                     QString::number(pointer.x()), QString::number(pointer.y()));
    screen.changesAfter([&] { ChildProcess(xdotool(screen, arrange)).finish(); });

    // Only one line is watched, so that a frame that is caught half copied does not count twice.
    const QRect line(0, pointer.y(), size.width(), 1);
    std::optional<ChildProcess> click;
    return screen.changesAfter([&] { click.emplace(xdotool(screen, "click 1")); }, line, 1);
}

void measureFlipAt(const Bench& bench, QSize size) {
    std::vector<double> rates;
    std::vector<double> counts;
    for (int deal = 1; deal <= bench.runs(); ++deal) {
        const auto frames = flipFrames(size, deal);
        if (frames.size() < 2) {
            throw std::runtime_error("The card did not move when it was clicked.");
        }
        const std::chrono::duration<double> length = frames.back() - frames.front();
        const auto count = static_cast<double>(frames.size());
        rates.push_back((count - 1) / length.count());
        counts.push_back(count);
    }
    report(
        QString("Flip at %1×%2").arg(QString::number(size.width()), QString::number(size.height())),
        median(rates), "frames a second", QString("%1 frames in all").arg(median(counts)));
}

} // namespace

void measureFlip(Bench& bench) {
    measureFlipAt(bench, fullHd);
    measureFlipAt(bench, ultraHd);
}

} // namespace cardmatch
