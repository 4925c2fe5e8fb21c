#include "formats.h"

namespace cardmatch {
namespace {

constexpr auto unseenTags =
    "title style script template noscript nav select svg rt rp del s strike";
constexpr auto headingTags = "h1 h2 h3 h4 h5 h6";
constexpr auto blockTags = "p pre br hr div li ul ol dl dt dd caption blockquote section article "
                           "header footer aside main figure figcaption details summary center";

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
        : kind_(kind), html_(MarkupReader::ofHtml(std::move(html), job)), document_(job) {}

    Document read() {
        while (html_.advanceWithin(1)) {
            if (html_.kind() == MarkupToken::Kind::Start) {
                begin();
            } else if (html_.kind() == MarkupToken::Kind::End) {
                end();
            } else if (!open_.back().isUnseen) {
                addText(open_.back());
            } else if (open_.back().isStyleSheet) {
                noteHiddenClasses(html_.name());
            }
        }
        document_.endLine();
        return std::move(document_);
    }

private:
    struct Element {
        std::string tag;
        bool isUnseen = false;
        Script script = Script::Normal;
        int emphasis = 0;
        bool keepsSpaces = false;
        bool hasDataCell = false;
        bool isStyleSheet = false;
        CellExtent extent;
    };

    void begin() {
        const bool isField = kind_ == HtmlKind::Field;
        const bool isFlattened = isField && (isOneOf(html_.name(), "table tr td th") ||
                                             isOneOf(html_.name(), headingTags));
        const std::string tag = isFlattened ? "div" : html_.name();
        const std::string style = replaced(asciiLower(html_.attribute("style")), " ", "");
        Element element = open_.back(); // What is not set here is inherited.
        element.tag = tag;
        element.keepsSpaces |= tag == "pre";
        element.hasDataCell = false;
        element.isStyleSheet = tag == "style" && !html_.find("media");
        element.extent = {html_.number("colspan"), html_.number("rowspan")};
        // Anki's templates show a card's deck and tags in an element that they call so.
        element.isUnseen |= isOneOf(tag, unseenTags) || hides(style) || html_.find("hidden") ||
                            hasHiddenClass() ||
                            (isField && isOneOf(html_.attribute("class"), "tags deck"));
        if (tag == "sup" || contains(style, "vertical-align:super")) {
            element.script = Script::Raised;
        } else if (tag == "sub" || contains(style, "vertical-align:sub")) {
            element.script = Script::Lowered;
        } else if (contains(style, "font-family:symbol") ||
                   asciiLower(html_.attribute("face")) == "symbol") {
            element.script = Script::Symbol;
        }
        if (element.emphasis == 0 && isOneOf(tag, "b strong i em code")) {
            element.emphasis = tag == "code" ? 1 : (isOneOf(tag, "i em") ? 2 : 3);
        }
        if (tag == "col") {
            document_.addColumns(html_.number("span"), element.isUnseen);
        } else if (!element.isUnseen) {
            open_.back().hasDataCell |= tag == "td";
            show(tag);
        }
        open_.push_back(std::move(element));
    }

    void show(const std::string& tag) {
        if (tag == "math") {
            document_.notes.doubt(Doubt::equations);
        } else if (tag == "img") {
            document_.addPicture(localPictureName(html_.attribute("src")));
        } else if (tag == "table") {
            document_.beginTable();
        } else if (tag == "td" || tag == "th") {
            document_.beginCell();
        } else if (isOneOf(tag, blockTags) || isOneOf(tag, headingTags)) {
            document_.endLine();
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
        const Element element = std::move(open_.back());
        open_.pop_back();
        const std::string_view tag = element.isUnseen ? std::string_view() : element.tag;
        if (tag == "table") {
            document_.endTable();
        } else if (tag == "tr") {
            document_.endRow(element.hasDataCell ? RowKind::Plain : RowKind::Header);
        } else if (tag == "td" || tag == "th") {
            document_.endCell(element.extent);
        } else if (isOneOf(tag, headingTags)) {
            document_.endParagraph(true);
        } else if (isOneOf(tag, blockTags)) {
            document_.endLine();
        }
        if (tag == "p" && kind_ == HtmlKind::Markdown) {
            document_.endParagraph();
        }
    }

    void addText(const Element& element) {
        const Texts lines = element.keepsSpaces ? split(html_.name(), "\n") : Texts{html_.name()};
        for (const std::string& line : lines) {
            if (&line != lines.data()) {
                document_.endLine();
            }
            document_.noteEmphasis(line, element.emphasis);
            if (element.keepsSpaces) {
                document_.addText(line, element.script);
            } else {
                document_.addFlowingText(line, element.script);
            }
        }
    }

    HtmlKind kind_;
    MarkupReader html_;
    Document document_;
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
        return Document(job);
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
