#pragma once

#include "document_sheets.h"
#include "list_words.h"
#include "office_package.h"
#include "read_list.h"

namespace cardmatch {

// The reader of each format, in the file of its name, and the step that follows them all.

/// CSV, typed lines, and the exports of Quizlet and Anki.
[[nodiscard]] Sheet readListText(std::string text, ListJob& job);

/// The body of a .docx file, which is in `part`, with its tracked changes accepted.
[[nodiscard]] Document readWordDocument(OfficePackage& package, const std::string& part);

/// One sheet of an .xlsx file, whose list of sheets is in `part`. Hidden sheets come last.
[[nodiscard]] Sheet readWorkbook(OfficePackage& package, const std::string& part);

/// A text or a spreadsheet, from its root element. A cell's text is stored as it was shown.
[[nodiscard]] Sheet readOpenDocument(MarkupReader xml, ListJob& job);

/// The vocabulary of Parley and KWordQuiz, in version 1 or 2. Each language is a column.
[[nodiscard]] Sheet readKvtml(MarkupReader xml, ListJob& job);

/// GitHub's dialect. Its tables have a ruled line that nothing but Markdown has.
[[nodiscard]] Document readMarkdown(const std::string& text, ListJob& job);
[[nodiscard]] bool hasMarkdownTable(std::string_view text);

/// Makes a pair of each row, or says why not.
[[nodiscard]] ListOutcome pairUp(Sheet sheet);

} // namespace cardmatch
