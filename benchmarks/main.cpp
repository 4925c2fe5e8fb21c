#include "measurements.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>
#include <stdexcept>

namespace {

using namespace cardmatch;

void runBenchmark() {
    QStringList known;
    for (const Measurement& measurement : measurements) {
        known.append(measurement.name);
    }
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"runs", "How often to repeat each measurement.", "N", "9"});
    parser.addPositionalArgument("NAME", "Any of " + known.join(", ") + ". Normally all.",
                                 "[NAME...]");
    parser.process(QCoreApplication::arguments());

    const int runs = parser.value("runs").toInt();
    if (runs < 1) {
        throw std::runtime_error("--runs takes a whole number from 1 up.");
    }
    const QStringList wanted = parser.positionalArguments();
    for (const QString& name : wanted) {
        if (!known.contains(name)) {
            const QString problem = "There is no measurement '%1'. Choose from: %2.";
            throw std::runtime_error(problem.arg(name, known.join(", ")).toStdString());
        }
    }

    Bench bench(runs);
    std::cout << "| Measure | Result | Remark |\n|---|---|---|\n";
    for (const Measurement& measurement : measurements) {
        if (wanted.isEmpty() || wanted.contains(measurement.name)) {
            measurement.run(bench);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        runBenchmark();
        return 0;
    } catch (const std::runtime_error& error) {
        std::cerr << "card-match-benchmark: " << error.what() << '\n';
        return 1;
    }
}
