#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <chrono>

namespace cardmatch {

using Milliseconds = std::chrono::duration<double, std::milli>;

[[nodiscard]] inline Milliseconds preciseTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

/// What one run of a program took.
struct Cost {
    Milliseconds time{};
    double mebibytes = 0;
};

struct Launch {
    QString program;
    QStringList arguments;
    QString display;
    QString home; ///< Without one, the program gets an empty folder.
};

/// A program that runs, with none of the user's settings, until this is destroyed.
/// Every failure is a std::runtime_error.
class ChildProcess {
public:
    explicit ChildProcess(const Launch& launch);
    ~ChildProcess();

    [[nodiscard]] Milliseconds startedAt() const { return startedAt_; }
    [[nodiscard]] double residentMebibytes() const;

    /// Waits for a line of standard output.
    [[nodiscard]] QString readLine();

    /// Waits for the program to end with status 0, and returns the rest of its standard output.
    QString finish();

private:
    [[noreturn]] void fail(const QString& problem);

    QTemporaryDir emptyHome_;
    QProcess process_;
    Milliseconds startedAt_;
};

/// Runs a program to its end, and gives its time and its peak resident memory.
[[nodiscard]] Cost costOfRunning(Launch launch);

} // namespace cardmatch
