#pragma once

#include "child_process.h"

#include <optional>
#include <vector>

namespace cardmatch {

/// The middle value, or the upper of the two middle ones. There must be at least one.
[[nodiscard]] double median(std::vector<double> values);

/// The costs of several runs of one program.
struct Costs {
    std::vector<Cost> runs;

    [[nodiscard]] double fastestTime() const; ///< In milliseconds, as is the next.
    [[nodiscard]] double medianTime() const;
    [[nodiscard]] double medianMemory() const; ///< In mebibytes.
};

/// What the measurements of one run share.
class Bench {
public:
    struct Starts {
        Costs game;
        Costs emptyWindow;
    };

    explicit Bench(int runs) : runs_(runs) {}

    [[nodiscard]] int runs() const { return runs_; }

    /// The yardstick of the other measurements. It is measured when first asked for.
    [[nodiscard]] const Starts& starts();

    /// Reports a subcommand's time and peak memory, also as ratios to those of the game's window.
    void measureCommand(const QString& what, const QStringList& arguments);

private:
    int runs_;
    std::optional<Starts> starts_;
};

/// Prints one row of the table of results.
void report(const QString& what, double value, const QString& unit, const QString& remark = {});

/// A remark such as "1.25× the empty window".
[[nodiscard]] QString ratio(double value, double yardstick, const QString& yardstickName);

} // namespace cardmatch
