#include "child_process.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <stdexcept>

namespace cardmatch {
namespace {

constexpr double kibibytesInMebibyte = 1024;

} // namespace

ChildProcess::ChildProcess(const Launch& launch) {
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("DISPLAY", launch.display);
    environment.insert("HOME", launch.home.isEmpty() ? emptyHome_.path() : launch.home);
    environment.insert("XDG_RUNTIME_DIR", emptyHome_.path());
    process_.setProcessEnvironment(environment);

    startedAt_ = preciseTime();
    process_.start(launch.program, launch.arguments);
    if (!process_.waitForStarted()) {
        fail("could not be started");
    }
}

ChildProcess::~ChildProcess() {
    process_.terminate();
    process_.waitForFinished();
}

double ChildProcess::residentMebibytes() const {
    QFile status(QString("/proc/%1/status").arg(process_.processId()));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const auto match = QRegularExpression(R"(VmRSS:\s*(\d+) kB)").match(text);
    if (!match.hasMatch()) {
        throw std::runtime_error(process_.program().toStdString() + " is no longer running.");
    }
    return match.captured(1).toDouble() / kibibytesInMebibyte;
}

QString ChildProcess::readLine() {
    while (!process_.canReadLine()) {
        if (!process_.waitForReadyRead()) {
            fail("printed nothing");
        }
    }
    return process_.readLine().trimmed();
}

QString ChildProcess::finish() {
    process_.waitForFinished(-1);
    if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) {
        fail("failed");
    }
    return process_.readAllStandardOutput().trimmed();
}

void ChildProcess::fail(const QString& problem) {
    const QString complaint = process_.readAllStandardError();
    throw std::runtime_error(
        QString("%1 %2. %3").arg(process_.program(), problem, complaint).trimmed().toStdString());
}

// Linux counts a parent's memory in its child's peak, so the parent must be small: GNU time is.
Cost costOfRunning(Launch launch) {
    QTemporaryFile peak;
    if (!peak.open()) {
        throw std::runtime_error("A temporary file could not be made.");
    }
    launch.arguments =
        QStringList{"--format=%M", "--output", peak.fileName(), launch.program} + launch.arguments;
    launch.program = "time";
    ChildProcess child(launch);
    child.finish();
    return {.time = preciseTime() - child.startedAt(),
            .mebibytes = peak.readAll().trimmed().toDouble() / kibibytesInMebibyte};
}

} // namespace cardmatch
