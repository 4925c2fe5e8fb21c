#pragma once

#include <QApplication>

#include <memory>

namespace cardmatch {

/// Starts Qt on the display, with the program's name, style and icon. Where there is no display Qt
/// would abort: this ends the program with a plain message instead. The arguments must outlive the
/// application.
[[nodiscard]] std::unique_ptr<QApplication> startApplication(int& argc, char** argv);

} // namespace cardmatch
