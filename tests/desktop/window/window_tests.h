#pragma once

#include <QObject>

#include <map>
#include <memory>
#include <string>

namespace cardmatch {

using TestMaker = std::unique_ptr<QObject> (*)();

/// One program holds all of the window's test classes, so that Qt's headers are compiled once.
[[nodiscard]] std::map<std::string, TestMaker>& windowTests();

/// Call it to initialize a constant in NAME_test.cpp.
template <typename Test>
bool addWindowTest(const char* name) noexcept {
    const TestMaker make = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return windowTests().emplace(name, make).second;
}

} // namespace cardmatch
