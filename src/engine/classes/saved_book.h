#pragma once

#include "class_book.h"
#include "stored_form.h"

namespace cardmatch {

// The format is in docs/reference/files.md.

inline constexpr auto bookSuffix = ".cmbook";
inline constexpr std::size_t mostBookBytes = 200'000'000;

[[nodiscard]] std::string bookText(const ClassBook& book);

/// It leaves each Homework::work() unread, so that a year's book opens at once. An empty text is an
/// empty book.
[[nodiscard]] Parsed<ClassBook> parseBook(std::string_view text);

/// From the start of a file alone, whatever its version.
[[nodiscard]] bool isBookText(std::string_view text);

} // namespace cardmatch
