#pragma once

#include <QGuiApplication>

#include <gtest/gtest.h>

#include <array>
#include <string>

namespace cardmatch {

/// For tests that draw text. Fonts need an application, though not a display.
class WithFonts : public testing::Test {
private:
    std::array<std::string, 3> words_{"test", "-platform", "offscreen"};
    std::array<char*, 3> argv_{words_[0].data(), words_[1].data(), words_[2].data()};
    int argc_ = 3;
    QGuiApplication application_{argc_, argv_.data()};
};

} // namespace cardmatch
