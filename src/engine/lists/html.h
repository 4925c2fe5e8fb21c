#pragma once

#include "document.h"

namespace cardmatch {

enum class HtmlKind {
    Page,
    Markdown, ///< Made from Markdown, whose writer's line ends and tabs set pairs and sides apart.
    Field,    ///< One side of a card: its tables and headings are only lines.
};

/// Reads what a browser would show of HTML. It opens nothing that the HTML refers to.
[[nodiscard]] Document readHtml(std::string html, HtmlKind kind, ListJob& job);

} // namespace cardmatch
