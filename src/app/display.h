#pragma once

#include <QApplication>

#include <memory>

namespace cardmatch {

/// Starts Qt on the display. Where there is none Qt would abort: this ends the program with a plain
/// message instead. The arguments must outlive the application.
[[nodiscard]] std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv);

} // namespace cardmatch
