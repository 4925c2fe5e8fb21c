#include "markdown.h"

#include "html.h"
#include "refusals.h"
#include "runtime_library.h"

#include <QRegularExpression>

#include <md4c-html.h>

namespace cardmatch {
namespace {

/// md4c cannot be stopped, and holds all the marks of a paragraph at once.
constexpr qsizetype mostMarkdownCharacters = 4'000'000;
constexpr qsizetype mostMarkdownLines = 300'000;
constexpr qsizetype mostHtmlOfMarkdown = 5 * mostMarkdownCharacters;

struct MarkdownCalls {
    RuntimeLibrary library{"md4c-html", 0, missingPackageError("libmd4c-html0")};
    CARD_MATCH_IMPORT(md_html);
};

void appendHtml(const MD_CHAR* part, MD_SIZE size, void* whole) {
    if (auto& html = *static_cast<QByteArray*>(whole); html.size() <= mostHtmlOfMarkdown) {
        html.append(part, size);
    }
}

const QRegularExpression& ruleUnderHeader() {
    static const QRegularExpression rule(R"(^\|? *+:?-++:? *+(?:\| *+:?-++:? *+){1,99}\|? *+\r?$)",
                                         QRegularExpression::MultilineOption);
    return rule;
}

/// GitHub takes one dash under a column's name, but md4c before 0.5 wants three.
QString withLongRules(const QString& text) {
    QString lengthened;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& rule : ruleUnderHeader().globalMatch(text)) {
        lengthened += text.mid(done, rule.capturedStart() - done);
        lengthened += rule.captured().replace(u'-', "---");
        done = rule.capturedEnd();
    }
    return lengthened + text.mid(done);
}

} // namespace

Document readMarkdown(const QString& text, const QString& source) {
    static const MarkdownCalls md4c;
    // Note programs and site generators keep a file's settings between two rules at its top.
    static const QRegularExpression frontMatter(R"(\A---\R\w+:.*\R(?:(?!---).*\R){0,100}---\R)");
    if (text.size() > mostMarkdownCharacters || text.count(u'\n') > mostMarkdownLines) {
        throw tooComplexError(source);
    }
    const QByteArray markdown = withLongRules(text).remove(frontMatter).toUtf8();
    QByteArray html;
    const int status =
        md4c.md_html(markdown.constData(), static_cast<MD_SIZE>(markdown.size()), appendHtml, &html,
                     MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS, 0);
    if (status != 0 || html.size() > mostHtmlOfMarkdown) {
        throw tooComplexError(source);
    }
    return readHtml(html, HtmlKind::Markdown, source);
}

bool hasMarkdownTable(const QString& text) {
    constexpr qsizetype enough = 4000;
    return text.left(enough).contains(ruleUnderHeader());
}

} // namespace cardmatch
