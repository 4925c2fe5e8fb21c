#include "bench.h"

#include "virtual_screen.h"

#include <algorithm>
#include <iostream>

namespace cardmatch {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double Costs::fastestTime() const {
    return std::ranges::min(runs, {}, &Cost::time).time.count();
}

double Costs::medianTime() const {
    std::vector<double> times(runs.size());
    std::ranges::transform(runs, times.begin(), [](Cost cost) { return cost.time.count(); });
    return median(times);
}

double Costs::medianMemory() const {
    std::vector<double> sizes(runs.size());
    std::ranges::transform(runs, sizes.begin(), &Cost::mebibytes);
    return median(sizes);
}

const Bench::Starts& Bench::starts() {
    if (!starts_) {
        const VirtualScreen screen(fullHd);
        Starts starts;
        // They take turns, so that other work on the machine slows both alike.
        for (int run = 0; run < runs_; ++run) {
            starts.emptyWindow.runs.push_back(screen.costOfStarting({EMPTY_WINDOW_PROGRAM}));
            starts.game.runs.push_back(screen.costOfStarting({CARD_MATCH_PROGRAM}));
        }
        starts_ = starts;
    }
    return *starts_;
}

void Bench::measureCommand(const QString& what, const QStringList& arguments) {
    const Costs& window = starts().game;
    Costs command;
    for (int run = 0; run < runs_; ++run) {
        command.runs.push_back(costOfRunning({CARD_MATCH_PROGRAM, arguments}));
    }
    report(what + ", fastest", command.fastestTime(), "ms",
           ratio(command.fastestTime(), window.fastestTime(), "the game's start"));
    report(what + ", peak memory", command.medianMemory(), "MiB",
           ratio(command.medianMemory(), window.medianMemory(), "the game's window"));
}

void report(const QString& what, double value, const QString& unit, const QString& remark) {
    const QString row =
        QString("| %1 | %2 %3 | %4 |").arg(what, QString::number(value, 'f', 1), unit, remark);
    std::cout << row.toStdString() << '\n' << std::flush;
}

QString ratio(double value, double yardstick, const QString& yardstickName) {
    return QString("%1× %2").arg(QString::number(value / yardstick, 'f', 2), yardstickName);
}

} // namespace cardmatch
