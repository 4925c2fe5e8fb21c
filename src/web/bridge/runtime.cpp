// What the modules have in place of parts of the C and C++ libraries.

#ifdef __wasm__

#include <array>
#include <cstdlib>
#include <functional>
#include <utility>

namespace {

// Enough for a start, and never given back. If a start called malloc as often as it allocates, a
// browser would optimize that large function meanwhile, which costs two cores a tenth of the time.
alignas(std::max_align_t) std::array<std::byte, 1 << 18> firstBlocks;
std::size_t used = 0;

} // namespace

void* operator new(std::size_t size) {
    constexpr std::size_t step = alignof(std::max_align_t);
    if (size < firstBlocks.size() - used) {
        return &firstBlocks[std::exchange(used, used + (size / step + 1) * step)];
    }
    if (void* block = std::malloc(size)) {
        return block;
    }
    std::abort();
}

void operator delete(void* block) noexcept {
    if (std::less<>()(block, &firstBlocks.front()) || std::less<>()(&firstBlocks.back(), block)) {
        std::free(block);
    }
}

extern "C" {

// The C library's own would bring tables that weigh a twentieth of a page.
__attribute__((import_module("Math"), import_name("pow"))) double browsersPow(double, double);
__attribute__((import_module("Math"), import_name("log"))) double browsersLog(double);
__attribute__((import_module("Math"), import_name("sin"))) double browsersSin(double);

double pow(double base, double exponent) {
    return browsersPow(base, exponent);
}
double log(double number) {
    return browsersLog(number);
}
double sin(double angle) {
    return browsersSin(angle);
}

// This toolchain has no exceptions. The engine throws only at a broken contract, which ends the
// page.
void* __cxa_allocate_exception(std::size_t) noexcept {
    std::abort();
}

void __cxa_throw(void*, void*, void* (*)(void*)) {
    std::abort();
}
}

#endif
