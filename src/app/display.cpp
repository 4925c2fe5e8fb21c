#include "display.h"

#include "command.h"

#include <cstdlib>
#include <iostream>

namespace cardmatch {
namespace {

/// What Qt says while it starts. A message handler has no other place to keep it.
QStringList& startupMessages() {
    static QStringList messages;
    return messages;
}

QString displayProblem() {
    const QString display =
        qEnvironmentVariable("WAYLAND_DISPLAY", qEnvironmentVariable("DISPLAY"));
    if (display.isEmpty() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return "there is no display to open the window on";
    }
    return "the window could not be opened on the display (" +
           startupMessages().constFirst().simplified() + ')';
}

void holdMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    startupMessages().append(message);
    if (type == QtFatalMsg) {
        std::cerr << "card-match: " << displayProblem().toStdString()
                  << ". Start it from a desktop session, or see 'card-match --help' for the "
                     "commands that need no display.\n";
        std::_Exit(static_cast<int>(ExitStatus::Failed));
    }
}

} // namespace

std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv) {
    const QtMessageHandler usual = qInstallMessageHandler(holdMessage);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& message : std::as_const(startupMessages())) {
        qWarning().noquote() << message;
    }
    return application;
}

} // namespace cardmatch
