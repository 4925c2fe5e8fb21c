#pragma once

#include <string>

// What every WebAssembly module offers the page, and asks of it. Texts pass through two buffers:
// see src/web/page/module.ts. A native build compiles this only to check it.

#ifdef __wasm__
#define CARD_MATCH_EXPORT(name) __attribute__((export_name(#name))) name
#define CARD_MATCH_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#else
#define CARD_MATCH_EXPORT(name) name
#define CARD_MATCH_IMPORT(name) name
#endif

namespace cardmatch {

/// What the page has written last: a request, or the answer to an imported function.
[[nodiscard]] std::string takeInput();

/// Keeps it for the page to read, and returns where.
[[nodiscard]] const char* output(std::string bytes);

/// A PlainText.
[[nodiscard]] std::string plainOnPage(const std::string& text);

void translateOnPage();

} // namespace cardmatch
