#pragma once

#include "document.h"
#include "list_words.h"
#include "office_package.h"
#include "read_list.h"

namespace cardmatch {

// The reader of each format, and the step that follows them all.

/// CSV, typed lines, and the exports of Quizlet and Anki.
[[nodiscard]] Sheet readListText(std::string text, ListJob& job);

/// The body of a .docx file, which is in `part`, with its tracked changes accepted.
[[nodiscard]] Sheet readWordDocument(OfficePackage& package, const std::string& part);

/// One sheet of an .xlsx file, whose list of sheets is in `part`. Hidden sheets come last.
[[nodiscard]] Sheet readWorkbook(OfficePackage& package, const std::string& part);

/// A text or a spreadsheet, from its root element. A cell's text is stored as it was shown.
[[nodiscard]] Sheet readOpenDocument(MarkupReader xml, ListJob& job);

/// The vocabulary of Parley and KWordQuiz, in version 1 or 2. Each language is a column.
[[nodiscard]] Sheet readKvtml(MarkupReader xml, ListJob& job);

/// GitHub's dialect. Its tables have a ruled line that nothing but Markdown has.
[[nodiscard]] Document readMarkdown(const std::string& text, ListJob& job);
[[nodiscard]] bool hasMarkdownTable(std::string_view text);

enum class HtmlKind {
    Page,
    Markdown, ///< Made from Markdown, whose writer's line ends and tabs set pairs and sides apart.
    Field,    ///< One side of a card: its tables and headings are only lines.
};

/// Reads what a browser would show of HTML. It opens nothing that the HTML refers to.
[[nodiscard]] Document readHtml(std::string html, HtmlKind kind, ListJob& job);

/// Adds a note of Anki's to a sheet, whose columns are already described, as Anki would show it.
///
/// A cloze note gives a pair for each gap. A field's first picture and first sound go with its
/// cell.
void addAnkiNote(const SheetRow& note, bool isHtml, Sheet& sheet);

[[nodiscard]] bool hasAnkiSound(std::string_view text);
[[nodiscard]] bool hasCloze(std::string_view text);

/// Makes a pair of each row, or says why not.
[[nodiscard]] ListOutcome pairUp(Sheet sheet);

} // namespace cardmatch
