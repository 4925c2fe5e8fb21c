#pragma once

#include "picture_problem.h"

#include <QLibrary>

namespace cardmatch {

/// A library that is loaded only when a picture needs it, so that the window starts without it.
/// It stays loaded. If it or a function is missing, UnusablePicture is thrown.
class RuntimeLibrary {
public:
    RuntimeLibrary(const QString& name, int version, PictureProblem ifMissing)
        : library_(name, version), ifMissing_(ifMissing) {}

    template <typename Function>
    [[nodiscard]] Function* find(const char* name) {
        const QFunctionPointer function = library_.resolve(name);
        if (function == nullptr) {
            throw UnusablePicture(ifMissing_);
        }
        return reinterpret_cast<Function*>(function);
    }

private:
    QLibrary library_;
    PictureProblem ifMissing_;
};

} // namespace cardmatch

/// Declares a member that points to the function of the same name in the member `library`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name, not an expression.
#define CARD_MATCH_IMPORT(name) decltype(&::name) name = library.find<decltype(::name)>(#name)
