#include "formats.h"
#include "html.h"

namespace cardmatch {
namespace {

constexpr auto ruleUnderHeader = R"((?m)^\|? *:?-+:? *(?:\| *:?-+:? *){1,99}\|? *\r?$)";

} // namespace

Document readMarkdown(const std::string& text, ListJob& job) {
    // Its parser cannot be stopped, and holds all the marks of a paragraph at once.
    if (!job.allows(text.size(), {Limit::Of::Markdown, 4'000'000}) ||
        !job.allows(countOf(text, "\n"), {Limit::Of::Rows, 300'000})) {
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
