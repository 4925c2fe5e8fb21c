#include "application.h"

#include "command.h"

#include <QIcon>
#include <QPainter>
#include <QProxyStyle>
#include <QSvgRenderer>
#include <QTimer>

#include <cstdlib>
#include <iostream>

namespace cardmatch {
namespace {

/// Long enough for the first frame not to wait for the icon.
constexpr std::chrono::milliseconds iconDelay{200};

// Given the file itself, QIcon would need Qt's SVG plugin, which some systems package apart.
void setProgramIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/icons/card-match.svg")).render(&painter);
    painter.end();
    QApplication::setWindowIcon(picture);
}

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

/// The desktop's style, without the icons that a start would have to load. Every menu bar asks for
/// its overflow icon, and reading that one file makes Qt load all its image plugins.
class QuickStyle final : public QProxyStyle {
public:
    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                                     const QWidget* widget) const override {
        if (icon != SP_ToolBarHorizontalExtensionButton) {
            return QProxyStyle::standardIcon(icon, option, widget);
        }
        QPixmap dots(32, 32);
        dots.fill(Qt::transparent);
        QPainter painter(&dots);
        for (const int left : {2, 13, 24}) {
            painter.fillRect(left, 13, 6, 6, QGuiApplication::palette().windowText());
        }
        painter.end();
        return dots;
    }
};

} // namespace

std::unique_ptr<QApplication> startApplication(int& argc, char** argv) {
    const QtMessageHandler usual = qInstallMessageHandler(holdMessage);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    for (const QString& message : std::as_const(startupMessages())) {
        qWarning().noquote() << message;
    }
    QApplication::setApplicationDisplayName("Card Match");
    QApplication::setDesktopFileName("card-match");
    QApplication::setStyle(new QuickStyle); // The application owns it.
    QTimer::singleShot(iconDelay, application.get(), setProgramIcon);
    return application;
}

} // namespace cardmatch
