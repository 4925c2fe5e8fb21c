#include "board_view.h"
#include "built_in_art.h"
#include "measurements.h"
#include "record.h"
#include "virtual_screen.h"

#include <QCoreApplication>

#include <algorithm>

namespace cardmatch {
namespace {

Table tableWithAllFacesUp() {
    const Deal deal = Record::dealt({}).deal;
    Table table(deal.grid);
    std::ranges::transform(deal.cards, table.spots.begin(), [](Card card) {
        return Spot{Status::Matched, card};
    });
    return table;
}

/// Each step gives the cards a new size. Drawing that is left to the background is not counted.
void measureResizeAt(const Bench& bench, QSize size) {
    constexpr int steps = 5;
    constexpr QSize stepSize(32, 18);

    BoardView board(std::make_shared<BuiltInArt>(), steadyTime);
    board.showNewTable(tableWithAllFacesUp());
    board.resize(size);
    board.show();
    QCoreApplication::processEvents();

    std::vector<double> times;
    for (int step = 1; step <= steps * bench.runs(); ++step) {
        const Milliseconds start = preciseTime();
        board.resize(size - stepSize * (step % steps));
        QCoreApplication::processEvents();
        times.push_back((preciseTime() - start).count());
    }
    report(QString("Resize near %1×%2, all faces up")
               .arg(QString::number(size.width()), QString::number(size.height())),
           median(times), "ms a step");
}

} // namespace

void measureResize(Bench& bench) {
    measureResizeAt(bench, fullHd);
    measureResizeAt(bench, ultraHd);
}

} // namespace cardmatch
