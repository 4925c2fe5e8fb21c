#pragma once

#include <QLibrary>

#include <exception>

namespace cardmatch {

/// A library that is loaded only when a file needs it, so that the window starts without it.
/// It stays loaded.
class RuntimeLibrary {
public:
    /// `ifMissing` is thrown for a function that is not there, or if the whole library is not.
    template <typename Error>
    RuntimeLibrary(const QString& name, int version, const Error& ifMissing)
        : library_(name, version), ifMissing_(std::make_exception_ptr(ifMissing)) {}

    template <typename Function>
    [[nodiscard]] Function* find(const char* name) {
        const QFunctionPointer function = library_.resolve(name);
        if (function == nullptr) {
            std::rethrow_exception(ifMissing_);
        }
        return reinterpret_cast<Function*>(function);
    }

private:
    QLibrary library_;
    std::exception_ptr ifMissing_;
};

} // namespace cardmatch

/// Declares a member that points to the function of the same name in the member `library`.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name, not an expression.
#define CARD_MATCH_IMPORT(name) decltype(&::name) name = library.find<decltype(::name)>(#name)
