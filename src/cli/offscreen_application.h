#pragma once

#include <QFile>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <iostream>
#include <optional>

namespace cardmatch {

/// Qt Svg needs fonts, and so a QGuiApplication. This one opens no display.
class OffscreenApplication {
public:
    OffscreenApplication() {
        if (QCoreApplication::instance() == nullptr) {
            std::ranges::transform(words_, argv_.begin(),
                                   [](QByteArray& word) { return word.data(); });
            start();
        }
    }

private:
    void start() {
        // Where the session has no runtime folder, Qt would make one and leave it behind.
        constexpr const char* runtimeVariable = "XDG_RUNTIME_DIR";
        std::optional<QTemporaryDir> runtime;
        if (qEnvironmentVariableIsEmpty(runtimeVariable)) {
            qputenv(runtimeVariable, QFile::encodeName(runtime.emplace().path()));
        }
        const QtMessageHandler usual = qInstallMessageHandler(tellOnlyFatal);
        application_.emplace(argc_, argv_.data());
        qInstallMessageHandler(usual);
        if (runtime) {
            qunsetenv(runtimeVariable);
        }
    }

    /// Qt warns of a missing desktop session, which is no concern here.
    static void tellOnlyFatal(QtMsgType type, const QMessageLogContext& /*context*/,
                              const QString& message) {
        if (type == QtFatalMsg) {
            std::cerr << "card-match: " << message.simplified().toStdString() << '\n';
        }
    }

    // The desktop's own platform theme might open the display by itself.
    std::array<QByteArray, 5> words_{"card-match", "-platform", "offscreen", "-platformtheme",
                                     "none"};
    std::array<char*, 6> argv_{};
    int argc_ = static_cast<int>(words_.size());
    std::optional<QGuiApplication> application_;
};

} // namespace cardmatch
