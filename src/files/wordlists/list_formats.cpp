#include "list_formats.h"

#include "anki_package.h"
#include "decoding.h"
#include "document_sheets.h"
#include "html.h"
#include "kvtml.h"
#include "list_text.h"
#include "markdown.h"
#include "open_document.h"
#include "refusals.h"
#include "word_document.h"
#include "workbook.h"

#include <QRegularExpression>

namespace cardmatch {
namespace {

Sheet readOfficeFile(OfficePackage& package, const ListOptions& options) {
    const QString& name = package.source();
    const QString main = package.relationsOf().byType.value("officeDocument", "xl/workbook.xml");
    if (main.endsWith(".bin")) {
        throw unreadableSpreadsheetError(name);
    }
    const QString root = package.contains(main) ? package.open(main).name().toString() : QString();
    if (root == u"workbook") {
        return readWorkbook(package, main, options);
    }
    if (root != u"document") {
        throw unreadableDocumentError(name);
    }
    Sheet sheet = sheetOfDocument(readWordDocument(package, main), name, options);
    sheet.findings.readMedia = package.mediaReader();
    return sheet;
}

bool isEncrypted(OfficePackage& openDocument) {
    const QString manifest = "META-INF/manifest.xml";
    bool encrypted = false;
    if (openDocument.contains(manifest)) {
        XmlReader xml = openDocument.open(manifest);
        xml.forEachDescendant([&] { encrypted = encrypted || xml.name() == u"encryption-data"; });
    }
    return encrypted;
}

Sheet readOpenDocumentFile(OfficePackage& package, const ListOptions& options) {
    if (!package.contains("content.xml") || isEncrypted(package)) {
        throw unreadableDocumentError(package.source());
    }
    XmlReader xml = package.open("content.xml");
    Sheet sheet = readOpenDocument(xml, package.source(), options);
    sheet.findings.readMedia = package.mediaReader();
    return sheet;
}

Sheet readXmlFile(const QByteArray& bytes, const QString& name, const ListOptions& options) {
    XmlAllowance allowance{name};
    XmlReader xml(bytes, allowance);
    if (xml.name() == u"kvtml") {
        return readKvtml(xml, name);
    }
    if (xml.name() == u"document") {
        return readOpenDocument(xml, name, options);
    }
    throw unreadableDocumentError(name);
}

/// A list about HTML may start with a tag, but does not also end with one.
bool isHtml(const QString& text, const QString& name) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression declared(R"(<!doctype html[^>]*+>\s*+<)", anyCase);
    static const QRegularExpression ending(R"(</(?:html|body|table)>$)", anyCase);
    static const QRegularExpression named(R"(\.x?html?$)", anyCase);
    const QStringView content = trimmedCell(text);
    return content.startsWith(u'<') &&
           (name.contains(named) || content.left(1000).contains(declared) ||
            content.right(10).contains(ending));
}

/// The encoding that a page declares. Valid UTF-8 counts for more, since a page that is saved again
/// often keeps its old declaration.
std::optional<QString> encodingOfPage(const QByteArray& bytes) {
    static const QRegularExpression charset(R"(<meta\s[^<>]*?charset=["']?([\w-]+))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString name = charset.match(QString::fromLatin1(bytes.left(2000))).captured(1);
    if (name.isEmpty() || bytes.isValidUtf8() || !isKnownEncoding(name)) {
        return std::nullopt;
    }
    // As in browsers.
    return name.compare("iso-8859-1", Qt::CaseInsensitive) == 0 ? "windows-1252" : name;
}

Sheet readTextOrMarkdown(QString text, const QString& name, const ListOptions& options) {
    static const QRegularExpression named(R"(\.(?:md|markdown)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (name.contains(named) || (!options.separator && hasMarkdownTable(text))) {
        return sheetOfDocument(readMarkdown(text, name), name, options);
    }
    return readListText(std::move(text), name, options);
}

} // namespace

Sheet readListArchive(const QString& path, const QString& name, const ListOptions& options) {
    const auto archive = std::make_shared<ZipReader>(path);
    if (isAnkiPackage(*archive)) {
        return readAnkiPackage(archive, name, options);
    }
    OfficePackage package(archive, name);
    if (package.contains("[Content_Types].xml") || package.contains("xl/workbook.xml")) {
        return readOfficeFile(package, options);
    }
    if (package.contains("mimetype") || package.contains("content.xml")) {
        return readOpenDocumentFile(package, options);
    }
    if (package.contains("Index/Document.iwa")) {
        throw unreadableSpreadsheetError(name);
    }
    throw FileError(
        ListMessages::tr("%1 is an archive, not a word list. Unpack it first.").arg(name));
}

Sheet readListBytes(QByteArray bytes, const QString& name, const ListOptions& options) {
    // The container of old Office files, and of new ones that have a password.
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw name.contains(".doc", Qt::CaseInsensitive) ? unreadableDocumentError(name)
                                                         : unreadableSpreadsheetError(name);
    }
    if (bytes.startsWith("%PDF-") || bytes.startsWith("{\\rtf")) {
        throw unreadableDocumentError(name);
    }
    std::optional<DecodedText> decoded =
        decodeText(bytes, options.encoding ? options.encoding : encodingOfPage(bytes));
    if (!decoded) {
        throw FileError((options.encoding
                             ? ListMessages::tr("%1 is not text in that encoding. Choose another.")
                             : ListMessages::tr("%1 is a binary file, not a word list. Save the "
                                                "list as CSV, plain text or .xlsx."))
                            .arg(name));
    }
    static const QRegularExpression xmlOpening(R"(^<(?:\?xml |!DOCTYPE kvtml|kvtml))");
    const bool isPage = isHtml(decoded->text, name);
    if (!isPage && trimmedCell(decoded->text).left(20).contains(xmlOpening)) {
        decoded.reset(); // XML names its own encoding.
        return readXmlFile(bytes, name, options);
    }
    bytes = isPage ? std::exchange(decoded->text, {}).toUtf8() : QByteArray();
    Sheet sheet = isPage ? sheetOfDocument(readHtml(bytes, HtmlKind::Page, name), name, options)
                         : readTextOrMarkdown(std::move(decoded->text), name, options);
    sheet.findings.used.encoding = decoded->encoding;
    sheet.findings.encodingSample = decoded->sample;
    if (!decoded->doubt.isEmpty()) {
        sheet.findings.doubts.prepend(decoded->doubt);
    }
    return sheet;
}

Sheet readListClipboard(const QString& text, const QString& html, const QString& name,
                        const ListOptions& options) {
    if (html.size() <= mostListBytes && html.contains("<table", Qt::CaseInsensitive)) {
        const Document document = readHtml(html.toUtf8(), HtmlKind::Page, name);
        if (hasTableOfPairs(document)) {
            return sheetOfDocument(document, name, options);
        }
    }
    return readTextOrMarkdown(text, name, options);
}

} // namespace cardmatch
