#pragma once

#include <QApplication>

#include <memory>

namespace cardmatch {

/// Starts Qt on the display, with the program's name, style and icon. Where there is no display Qt
/// would abort: this ends the program with a plain message instead. The arguments must outlive the
/// application.
[[nodiscard]] std::unique_ptr<QApplication> startApplication(int& argc, char** argv);

/// Runs the event loop. Meanwhile it deletes the pictures that a killed program left behind, and
/// gives back the memory that resizes and dialogs have freed. An idle window is not woken.
void runAndTidy(const QWindow& window);

} // namespace cardmatch
