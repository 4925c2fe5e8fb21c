#include "formats.h"

namespace cardmatch {
namespace {

enum class HtmlRole {
    Inline,
    Unseen,
    Bold,
    Italic,
    Code,
    Raised,
    Lowered,
    Picture,
    Column,
    Block,
    Paragraph,
    Preformatted,
    Heading,
    Table,
    Row,
    Cell,
    HeaderCell
};

HtmlRole roleOfTag(const std::string& tag, HtmlKind kind) {
    using enum HtmlRole;
    for (const auto& [role, tags] :
         {std::pair(Cell, "td"),
          {Row, "tr"},
          {HeaderCell, "th"},
          {Table, "table"},
          {Column, "col"},
          {Paragraph, "p"},
          {Preformatted, "pre"},
          {Heading, "h1 h2 h3 h4 h5 h6"},
          {Bold, "b strong"},
          {Italic, "i em"},
          {Code, "code"},
          {Raised, "sup"},
          {Lowered, "sub"},
          {Picture, "img"},
          {Unseen, "title style script template noscript nav select svg rt rp del s strike"},
          {Block, "br hr div li ul ol dl dt dd caption blockquote section article header "
                  "footer aside main figure figcaption details summary center"}}) {
        if (isOneOf(tag, tags)) {
            return kind == HtmlKind::Field && role >= Heading ? Block : role;
        }
    }
    return Inline;
}

/// Empty for a picture on the web or within the page.
std::string localPictureName(const std::string& address) {
    return contains(address, "//") || address.starts_with("data:") ? "" : percentDecoded(address);
}

/// `style` has no spaces.
bool hides(const std::string& style) {
    return contains(style, "display:none") || contains(style, "visibility:collapse") ||
           contains(style, "visibility:hidden");
}

// Unclosed tags nest deeply in ordinary pages, so nothing here recurses.
class HtmlReader {
public:
    HtmlReader(std::string html, HtmlKind kind, ListJob& job)
        : kind_(kind), html_(MarkupReader::ofHtml(std::move(html), job)), builder_(job) {}

    Document read() {
        while (html_.advanceWithin(1)) {
            if (html_.kind() == MarkupToken::Kind::Start) {
                begin();
            } else if (html_.kind() == MarkupToken::Kind::End) {
                end();
            } else if (open_.back().role != HtmlRole::Unseen) {
                addText(open_.back());
            } else if (open_.back().isStyleSheet) {
                noteHiddenClasses(html_.name());
            }
        }
        return builder_.finish();
    }

private:
    struct Element {
        HtmlRole role = HtmlRole::Inline;
        Script script = Script::Normal;
        int emphasis = 0;
        bool keepsSpaces = false;
        bool hasDataCell = false;
        bool isStyleSheet = false;
        CellExtent extent;
    };

    void begin() {
        using enum HtmlRole;
        const Element parent = open_.back();
        const HtmlRole role = roleOfTag(html_.name(), kind_);
        const std::string style = replaced(asciiLower(html_.attribute("style")), " ", "");
        Element& element = open_.emplace_back(Element{role, parent.script, parent.emphasis,
                                                      parent.keepsSpaces || role == Preformatted});
        // Anki's templates show a card's deck and tags in an element that they call so.
        if (parent.role == Unseen || hides(style) || html_.find("hidden") || hasHiddenClass() ||
            (kind_ == HtmlKind::Field && isOneOf(html_.attribute("class"), "tags deck"))) {
            element.role = Unseen;
        } else if (html_.name() == "math") {
            builder_.doubt(Doubt::equations);
        } else if (role == Raised || contains(style, "vertical-align:super")) {
            element.script = Script::Raised;
        } else if (role == Lowered || contains(style, "vertical-align:sub")) {
            element.script = Script::Lowered;
        } else if (contains(style, "font-family:symbol") ||
                   asciiLower(html_.attribute("face")) == "symbol") {
            element.script = Script::Symbol;
        }
        element.emphasis = parent.emphasis == 0 && role >= Bold && role <= Code
                               ? static_cast<int>(role)
                               : parent.emphasis;
        element.isStyleSheet = html_.name() == "style" && !html_.find("media");
        element.extent = {html_.number("colspan"), html_.number("rowspan")};
        if (role == Column) {
            builder_.addColumns(html_.number("span"), element.role == Unseen);
        } else if (element.role == Picture) {
            builder_.addPicture(localPictureName(html_.attribute("src")));
        } else if (element.role == Table) {
            builder_.beginTable();
        } else if (element.role >= Cell) {
            builder_.beginCell();
            open_[open_.size() - 2].hasDataCell |= role == Cell;
        } else if (element.role >= Block) {
            builder_.endLine();
        }
    }

    /// Only plain rules count, such as those for ".answer" or "td.note".
    void noteHiddenClasses(const std::string& css) {
        int depth = 0;
        for (const std::string& rule : split(replaceMatches(css, R"(<!--|/\*[^*]*\*/)"), "}")) {
            const Texts parts = split(rule, "{");
            if (depth == 0 && parts.size() == 2 && hides(replaced(simplified(parts[1]), " ", ""))) {
                for (const std::string& selector : split(parts[0], ",")) {
                    hiddenClasses_.emplace(trimmed(selector));
                }
            }
            depth = std::max(depth + static_cast<int>(parts.size()) - 2, 0);
        }
    }

    [[nodiscard]] bool hasHiddenClass() const {
        return std::ranges::any_of(split(html_.attribute("class"), " "), [&](const auto& name) {
            return hiddenClasses_.contains('.' + name) ||
                   hiddenClasses_.contains(html_.name() + '.' + name);
        });
    }

    void end() {
        using enum HtmlRole;
        const Element element = open_.back();
        open_.pop_back();
        if (element.role == Table) {
            builder_.endTable();
        } else if (element.role == Row) {
            builder_.endRow(element.hasDataCell ? DocumentRow::Kind::Plain
                                                : DocumentRow::Kind::Header);
        } else if (element.role >= Cell) {
            builder_.endCell(element.extent);
        } else if (element.role == Heading) {
            builder_.endParagraph(true);
        } else if (element.role >= Block) {
            builder_.endLine();
            if (element.role == Paragraph && kind_ == HtmlKind::Markdown) {
                builder_.endParagraph();
            }
        }
    }

    void addText(const Element& element) {
        const Texts lines = element.keepsSpaces ? split(html_.name(), "\n") : Texts{html_.name()};
        for (const std::string& line : lines) {
            if (&line != lines.data()) {
                builder_.endLine();
            }
            builder_.noteEmphasis(line, element.emphasis);
            if (element.keepsSpaces) {
                builder_.addText(line, element.script);
            } else {
                builder_.addFlowingText(line, element.script);
            }
        }
    }

    HtmlKind kind_;
    MarkupReader html_;
    DocumentBuilder builder_;
    std::set<std::string> hiddenClasses_;
    std::vector<Element> open_{{.keepsSpaces = kind_ == HtmlKind::Markdown}};
};

constexpr auto ruleUnderHeader = R"((?m)^\|? *:?-+:? *(?:\| *:?-+:? *){1,99}\|? *\r?$)";

} // namespace

Document readHtml(std::string html, HtmlKind kind, ListJob& job) {
    return HtmlReader(std::move(html), kind, job).read();
}

Document readMarkdown(const std::string& text, ListJob& job) {
    // Its parser cannot be stopped, and holds all the marks of a paragraph at once.
    if (!job.allows(text.size(), {Limit::markdown, 4'000'000}) ||
        !job.allows(countOf(text, "\n"), {Limit::rows, 300'000})) {
        return {};
    }
    // Note programs and site generators keep a file's settings between two rules at its top.
    std::string markdown =
        replaceMatches(text, R"(^---\r?\n[^\s:]+:.*\r?\n(?:(?!---).*\r?\n){0,100}---\r?\n)");
    // GitHub takes one dash under a column's name, but md4c before 0.5 wants three.
    markdown = replaceMatches(markdown, ruleUnderHeader,
                              [](const Texts& rule) { return replaced(rule[0], "-", "---"); });
    std::string html = listHost().renderMarkdown(markdown);
    // The stars of 2*3*4 and a*b*c are no emphasis, and the <T> of List<T> is no tag.
    html = replaceMatches(
        html, R"((?:(?<=[\d)])|(?<=[^\p{L}]\p{L}))<em>([^<\s]+)</em>(?=[\d(]|\p{L}(?!\p{L})))",
        [](const Texts& groups) { return '*' + groups[1] + '*'; });
    html = replaceMatches(
        html,
        R"(<(?!!--|/?(?:a|b|i|u|s|p|em|strong|code|pre|del|ins|sub|sup|br|hr|img|span|div|font|mark|kbd|small|)"
        R"(big|center|details|summary|ruby|r[tp]|input|h[1-6]|[ou]l|li|d[ltd]|blockquote|table|t[hdr]|thead|tbody|)"
        R"(script|style)[\s/>]))",
        "&lt;");
    return readHtml(std::move(html), HtmlKind::Markdown, job);
}

bool hasMarkdownTable(std::string_view text) {
    constexpr std::size_t enough = 4000;
    return matches(leftOf(text, enough), ruleUnderHeader);
}

} // namespace cardmatch
