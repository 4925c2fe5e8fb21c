#include "html.h"

#include "refusals.h"
#include "runtime_library.h"
#include "xml_reader.h"

#include <QHash>
#include <QUrl>

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>

namespace cardmatch {
namespace {

/// QTextDocument builds the whole page before it can be asked anything, and so cannot be held to
/// limits of time and memory. libxml2 reports each element as it meets it.
struct HtmlCalls {
    HtmlCalls() { xmlInitParser(); }

    RuntimeLibrary library{"xml2", LIBXML_VERSION < 21400 ? 2 : 16, missingPackageError("libxml2")};
    CARD_MATCH_IMPORT(xmlInitParser);
    CARD_MATCH_IMPORT(xmlStopParser);
    CARD_MATCH_IMPORT(htmlNewParserCtxt);
    CARD_MATCH_IMPORT(htmlFreeParserCtxt);
    CARD_MATCH_IMPORT(htmlCtxtReadIO);
    CARD_MATCH_IMPORT(xmlDictSize);
};

const HtmlCalls& libxml() {
    static const HtmlCalls calls;
    return calls;
}

enum class HtmlRole {
    Inline,
    Unseen,
    Raised,
    Lowered,
    Picture,
    Block,
    Paragraph,
    Preformatted,
    Heading,
    Table,
    Row,
    Cell,
    HeaderCell
};

HtmlRole roleOfTag(const QByteArray& tag, HtmlKind kind) {
    using enum HtmlRole;
    static const QHash<QByteArray, HtmlRole> roles = [] {
        QHash<QByteArray, HtmlRole> byTag;
        for (const auto& [role, tags] : std::initializer_list<std::pair<HtmlRole, QByteArray>>{
                 {Unseen, "title style script template noscript nav select svg rt rp"},
                 {Raised, "sup"},
                 {Lowered, "sub"},
                 {Picture, "img"},
                 {Block, "br hr div li ul ol dl dt dd caption blockquote section article header "
                         "footer aside main figure figcaption details summary center"},
                 {Paragraph, "p"},
                 {Preformatted, "pre"},
                 {Heading, "h1 h2 h3 h4 h5 h6"},
                 {Table, "table"},
                 {Row, "tr"},
                 {Cell, "td"},
                 {HeaderCell, "th"}}) {
            for (const QByteArray& name : tags.split(' ')) {
                byTag.insert(name, role);
            }
        }
        return byTag;
    }();
    const HtmlRole role = roles.value(tag, Inline);
    return kind == HtmlKind::Field && role >= Heading ? Block : role;
}

QByteArray bytesOf(const xmlChar* text) {
    return reinterpret_cast<const char*>(text);
}

/// Null if it is not there. libxml2 gives names and values in turn, and no value for a bare name.
QByteArray htmlAttribute(const xmlChar** attributes, const char* name) {
    for (; attributes != nullptr && *attributes != nullptr; attributes += 2) {
        if (qstrcmp(reinterpret_cast<const char*>(attributes[0]), name) == 0) {
            return attributes[1] != nullptr ? bytesOf(attributes[1]) : QByteArray("");
        }
    }
    return {};
}

/// Empty for a picture on the web or within the page.
QString localPictureName(const QByteArray& address) {
    const bool isElsewhere = address.contains("//") || address.startsWith("data:");
    return isElsewhere ? QString() : QUrl::fromPercentEncoding(address);
}

class HtmlReader {
public:
    HtmlReader(HtmlKind kind, const QString& source)
        : kind_(kind), source_(source), builder_(source) {}

    Document read(const QByteArray& html) {
        const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(
            libxml().htmlNewParserCtxt(), libxml().htmlFreeParserCtxt);
        Q_CHECK_PTR(parser.get());
        parser->_private = this;
        *parser->sax = {};
        parser->sax->startElement = relay<&HtmlReader::begin>;
        parser->sax->endElement = relay<&HtmlReader::end>;
        parser->sax->characters = parser->sax->ignorableWhitespace = relay<&HtmlReader::addText>;
        parser->sax->initialized = XML_SAX2_MAGIC; // Only then are errors reported.
        parser->sax->serror = relay<&HtmlReader::countError>;
        unread_ = html;
        libxml().htmlCtxtReadIO(parser.get(), feed, nullptr, parser.get(), nullptr, "UTF-8",
                                HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                    HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return builder_.finish();
    }

private:
    struct Element {
        HtmlRole role = HtmlRole::Inline;
        Script script = Script::Normal;
        bool keepsSpaces = false;
        bool hasDataCell = false;
        CellExtent extent;
    };

    /// An exception must not pass through libxml2.
    template <auto Handler, typename... Arguments>
    static void relay(void* context, Arguments... arguments) {
        auto* const parser = static_cast<htmlParserCtxt*>(context);
        auto* const self = static_cast<HtmlReader*>(parser->_private);
        try {
            if (!self->failure_) {
                (self->*Handler)(arguments...);
            }
        } catch (...) {
            self->failure_ = std::current_exception();
            libxml().xmlStopParser(parser);
        }
    }

    /// libxml2 slows down with each attribute of a tag and with each new name, and calls no handler
    /// meanwhile. It does ask for more input, and is then given no more.
    static int feed(void* context, char* buffer, int room) {
        constexpr int mostAttributes = 100;
        constexpr int mostErrors = 500'000;
        constexpr int mostNames = 20'000;
        const auto* const parser = static_cast<htmlParserCtxt*>(context);
        auto* const self = static_cast<HtmlReader*>(parser->_private);
        const int attributeRoom = parser->maxatts / 2; // It doubles when it is full.
        if (attributeRoom > 2 * mostAttributes || self->errors_ > mostErrors ||
            libxml().xmlDictSize(parser->dict) > mostNames) {
            self->failure_ = std::make_exception_ptr(tooComplexError(self->source_));
        }
        const qsizetype size = self->failure_ ? 0 : std::min<qsizetype>(room, self->unread_.size());
        std::ranges::copy(self->unread_.first(size), buffer);
        self->unread_ = self->unread_.sliced(size);
        return static_cast<int>(size);
    }

    /// Such as a repeated attribute or a stray &. Each takes libxml2 far longer than sound HTML.
    void countError(const xmlError* /*error*/) { ++errors_; }

    [[nodiscard]] Element elementOf(const xmlChar* tag, const xmlChar** attributes) const {
        const Element& parent = open_.back();
        Element element{roleOfTag(bytesOf(tag), kind_), parent.script, parent.keepsSpaces};
        const QByteArray style = htmlAttribute(attributes, "style").toLower().replace(" ", "");
        if (parent.role == HtmlRole::Unseen || style.contains("display:none") ||
            !htmlAttribute(attributes, "hidden").isNull()) {
            element.role = HtmlRole::Unseen;
        } else if (element.role == HtmlRole::Raised || style.contains("vertical-align:super")) {
            element.script = Script::Raised;
        } else if (element.role == HtmlRole::Lowered || style.contains("vertical-align:sub")) {
            element.script = Script::Lowered;
        }
        element.keepsSpaces = element.keepsSpaces || element.role == HtmlRole::Preformatted;
        element.extent = {htmlAttribute(attributes, "colspan").toInt(),
                          htmlAttribute(attributes, "rowspan").toInt()};
        return element;
    }

    void begin(const xmlChar* tag, const xmlChar** attributes) {
        if (std::ssize(open_) > deepestNesting) {
            throw tooComplexError(source_);
        }
        const HtmlRole role = open_.emplace_back(elementOf(tag, attributes)).role;
        if (role == HtmlRole::Picture) {
            builder_.addPicture(localPictureName(htmlAttribute(attributes, "src")));
        } else if (role == HtmlRole::Table) {
            builder_.beginTable();
        } else if (role == HtmlRole::Cell || role == HtmlRole::HeaderCell) {
            builder_.beginCell();
            open_[open_.size() - 2].hasDataCell |= role == HtmlRole::Cell;
        } else if (role >= HtmlRole::Block) {
            builder_.endLine();
        }
    }

    void end(const xmlChar* /*tag*/) {
        if (open_.size() == 1) {
            return;
        }
        const Element element = open_.back();
        open_.pop_back();
        if (element.role == HtmlRole::Table) {
            builder_.endTable();
        } else if (element.role == HtmlRole::Row) {
            builder_.endRow(element.hasDataCell ? DocumentRow::Kind::Plain
                                                : DocumentRow::Kind::Header);
        } else if (element.role == HtmlRole::Cell || element.role == HtmlRole::HeaderCell) {
            builder_.endCell(element.extent);
        } else if (element.role == HtmlRole::Heading) {
            builder_.endHeading();
        } else if (element.role >= HtmlRole::Block) {
            builder_.endLine();
            if (element.role == HtmlRole::Paragraph && kind_ == HtmlKind::Markdown) {
                builder_.endParagraph();
            }
        }
    }

    void addText(const xmlChar* bytes, int size) {
        const Element& element = open_.back();
        if (element.role == HtmlRole::Unseen) {
            return;
        }
        const QString text = QString::fromUtf8(reinterpret_cast<const char*>(bytes), size);
        if (!element.keepsSpaces) {
            builder_.addFlowingText(text, element.script);
            return;
        }
        bool isFirst = true;
        for (const QStringView line : text.tokenize(u'\n')) {
            if (!std::exchange(isFirst, false)) {
                builder_.endLine();
            }
            builder_.addText(line.toString(), element.script);
        }
    }

    HtmlKind kind_;
    QString source_;
    QByteArrayView unread_;
    int errors_ = 0;
    DocumentBuilder builder_;
    std::vector<Element> open_{{.keepsSpaces = kind_ == HtmlKind::Markdown}};
    std::exception_ptr failure_;
};

} // namespace

Document readHtml(const QByteArray& html, HtmlKind kind, const QString& source) {
    constexpr qsizetype mostTags = 1'500'000;
    if (html.count('<') > mostTags) {
        throw tooComplexError(source);
    }
    return HtmlReader(kind, source).read(html);
}

} // namespace cardmatch
