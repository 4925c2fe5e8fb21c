#include "read_list.h"

#include "formats.h"
#include "separators.h"

namespace cardmatch {
namespace {

ListOutcome refused(ListJob& job, Sentence kind) {
    job.refuse(kind);
    return pairUp(Sheet(job));
}

ListOutcome readOfficeFile(OfficePackage& package, ListJob& job) {
    const auto parts = package.relationsOf().byType;
    const std::string main =
        parts.contains("officeDocument") ? parts.at("officeDocument") : "xl/workbook.xml";
    if (main.ends_with(".bin") || !package.contains(main)) {
        return refused(job, main.ends_with(".bin") ? Refusal::spreadsheet : Refusal::document);
    }
    // A long document is not parsed once more only to learn what it is.
    const std::string root = main == "word/document.xml" ? "document" : package.open(main).name();
    if (!isOneOf(root, "workbook document")) {
        return refused(job, Refusal::document);
    }
    return pairUp((root == "workbook" ? readWorkbook : readWordDocument)(package, main));
}

bool isEncrypted(OfficePackage& openDocument) {
    constexpr auto manifest = "META-INF/manifest.xml";
    bool encrypted = false;
    if (openDocument.contains(manifest)) {
        openDocument.open(manifest).forEachDescendant(
            {{"encryption-data", [&] { encrypted = true; }}});
    }
    return encrypted;
}

ListOutcome readXmlFile(std::string bytes, ListJob& job) {
    MarkupReader xml = MarkupReader::ofXml(std::move(bytes), job);
    if (!isOneOf(xml.name(), "kvtml document")) {
        return refused(job, Refusal::document);
    }
    const auto read = xml.name() == "kvtml" ? readKvtml : readOpenDocument;
    return pairUp(read(std::move(xml), job));
}

/// A list about HTML may start with a tag, but does not also end with one.
bool isHtml(std::string_view content, const std::string& name) {
    const std::string end =
        asciiLower(std::string(content.substr(std::min(content.rfind("</"), content.size()), 10)));
    return content.starts_with('<') &&
           (matches(name, R"((?i)\.x?html?$)") || isOneOf(end, "</html> </body> </table>") ||
            matches(leftOf(content, 1000), R"((?i)<!doctype html[^>]*>\s*<)"));
}

Sheet readTextOrMarkdown(std::string text, ListJob& job) {
    const bool isNamedSo = matches(job.name, R"((?i)\.(?:md|markdown)$)");
    const bool hasParser = listHost().renderMarkdown != nullptr;
    if (hasParser && (isNamedSo || (!job.options.separator && hasMarkdownTable(text)))) {
        return readMarkdown(text, job).asText();
    }
    if (isNamedSo) {
        job.refuse(Refusal::needsDesktop);
    }
    return readListText(std::move(text), job);
}

Sheet readClipboard(const PastedText& pasted, ListJob& job) {
    if (pasted.html.size() <= limits::bytes.most && contains(asciiLower(pasted.html), "<table")) {
        if (Document document = readHtml(pasted.html, HtmlKind::Page, job);
            document.hasTableOfPairs()) {
            return std::move(document).asText();
        }
    }
    return job.allows(pasted.text.size(), limits::bytes) ? readTextOrMarkdown(pasted.text, job)
                                                         : Sheet(job);
}

bool looksBinary(std::string_view text) {
    const std::string_view start = leftOf(text, 32'768);
    const std::size_t controls = std::ranges::count_if(start, [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1A;
    });
    return controls > lengthOf(start) / 50 + (holds(start, '\0') ? 0 : 1);
}

/// From a little before the first byte that is not ASCII, in step with UTF-16.
std::string sampleOf(const std::string& bytes) {
    const auto high = std::ranges::find_if(bytes, [](unsigned char byte) { return byte > 127; });
    return bytes.substr(
        high == bytes.end() ? 0 : std::max<std::ptrdiff_t>(high - bytes.begin() - 40, 0) / 2 * 2,
        400);
}

constexpr auto betweenWords = "[^A-Za-z¡-\U0010FFFF]+";

void noteEncoding(const DecodedText& decoded, ReadingNotes& notes) {
    notes.used.encoding = decoded.encoding;
    if (decoded.isGuess) {
        notes.doubt(Doubt::guessedEncoding,
                    {decoded.encoding, sampleWord(notes.encodingSample, decoded.encoding)});
    } else if (const auto at = decoded.text.find("\uFFFD"); at != std::string::npos) {
        const std::size_t start = decoded.text.find_last_of("\n\t ,;", at) + 1;
        const Texts words = splitAtMatches(leftOf(decoded.text.substr(start), 60), betweenWords);
        const auto isBroken = [](const std::string& word) { return contains(word, "\uFFFD"); };
        notes.doubt(Doubt::brokenLetters,
                    {std::ranges::max(words, {}, isBroken), decoded.encoding});
    }
}

/// A space or a bracket is more likely part of a card, and so is any mark in a single line.
bool holdsCells(const Sheet& sheet, int columns) {
    const std::optional<std::string>& separator = sheet.notes.used.separator;
    const auto rows = std::ssize(sheet.rows());
    return separator ? columns > 1 && rows > 1 && 2 * sheet.fullRows() > rows &&
                           !trimmed(*separator).empty() && *separator != closingBrackets
                     : sheet.fullRows() > 0;
}

} // namespace

ListJob listJob(std::string name, ListOptions options) {
    ListJob job{std::move(name), std::move(options)};
    auto& [columns, header, separator, rowSeparator, encoding, sheet] = job.options;
    if (columns && std::min(columns->first, columns->second) < 1) {
        job.refuse(Refusal::badColumn);
    }
    if (encoding &&
        (!matches(*encoding, "^[^/]*[A-Za-z0-9]") || !listHost().decode({}, encoding))) {
        job.refuse(Refusal::badEncoding, {*encoding, joined(usualEncodings(), ", ")});
    }
    for (std::optional<std::string>* given : {&separator, &rowSeparator}) {
        if (*given == "") {
            job.refuse(Refusal::emptySeparator);
        }
        *given =
            given->value_or("").empty() ? std::nullopt : std::optional(separatorNamed(**given));
    }
    if (separator && separator == rowSeparator && separator != "\n") {
        job.refuse(Refusal::sameSeparators);
    }
    return job;
}

ListOutcome readListArchive(const Archive& archive, ListJob job) {
    OfficePackage package(archive, job);
    if (package.contains("[Content_Types].xml") || package.contains("xl/workbook.xml")) {
        return readOfficeFile(package, job);
    }
    if (package.contains("content.xml") && !isEncrypted(package)) {
        return pairUp(readOpenDocument(package.open("content.xml"), job));
    }
    for (const auto& [part, kind] : {std::pair("mimetype", Refusal::document),
                                     {"content.xml", Refusal::document},
                                     {"Index/Document.iwa", Refusal::spreadsheet},
                                     {"collection.anki2", Refusal::needsDesktop},
                                     {"collection.anki21", Refusal::needsDesktop},
                                     {"collection.anki21b", Refusal::needsDesktop}}) {
        if (package.contains(part)) {
            job.refuse(kind);
        }
    }
    return refused(job, Refusal::archive);
}

ListOutcome readListFile(std::string bytes, ListJob job) {
    // The first is the container of old Office files, and of new ones that have a password.
    const bool isOffice = bytes.starts_with("\xD0\xCF\x11\xE0");
    if (isOffice || bytes.starts_with("%PDF-") || bytes.starts_with("{\\rtf")) {
        return refused(job, isOffice && !contains(asciiLower(job.name), ".doc")
                                ? Refusal::spreadsheet
                                : Refusal::document);
    }
    const auto decoded = job.allows(bytes.size(), limits::bytes)
                             ? listHost().decode(bytes, job.options.encoding)
                             : std::nullopt;
    if (!decoded || looksBinary(decoded->text)) {
        return refused(job, job.options.encoding ? Refusal::notInEncoding : Refusal::binary);
    }
    const std::string_view content = trimmed(decoded->text);
    const bool isPage = isHtml(content, job.name);
    if (isPage && contains(content, R"(<main id="unopened">)")) {
        return refused(job, Refusal::sharedPage);
    }
    if (!isPage && matches(leftOf(content, 20), R"(^<(?:\?xml |!DOCTYPE kvtml|kvtml))")) {
        return readXmlFile(std::move(bytes), job); // XML names its own encoding.
    }
    Sheet sheet = isPage ? readHtml(decoded->text, HtmlKind::Page, job).asText()
                         : readTextOrMarkdown(decoded->text, job);
    sheet.notes.encodingSample = sampleOf(bytes);
    noteEncoding(*decoded, sheet.notes);
    return pairUp(std::move(sheet));
}

ListOutcome readPastedList(const PastedText& pasted, const ListOptions& options) {
    ListJob job = listJob(ListWords::tr("The pasted text"), options);
    return pairUp(readClipboard(pasted, job));
}

PastedCells cellsOf(const PastedText& pasted, int columns) {
    const bool hasTabs = contains(pasted.text, "\t");
    ListJob job{ListWords::tr("The pasted text"),
                hasTabs ? ListOptions{.separator = "\t"} : ListOptions()};
    const Sheet sheet = readClipboard(pasted, job);
    PastedCells cells;
    if (hasTabs || holdsCells(sheet, columns)) {
        cells = {.unusable = static_cast<int>(sheet.notes.skipped.size()),
                 .lostColumns = sheet.width() > columns};
        for (const SheetRow& row : sheet.rows()) {
            cells.unusable += row.flaw ? 1 : 0;
            cells.rows.emplace_back(row.cells).resize(
                row.flaw ? 0 : std::min<std::size_t>(columns, row.cells.size()));
        }
    } else { // An empty line counts, so that a column stays beside the other.
        for (RowCursor lines(pasted.text);
             !lines.atEnd() && job.allows(lines.number() + 1, limits::rows);) {
            cells.rows.push_back({std::string(trimmed(lines.take()))});
        }
    }
    for (Texts& row : cells.rows) {
        if (std::ranges::any_of(
                row, [](const std::string& cell) { return lengthOf(cell) > longestCardText; })) {
            row.clear();
            ++cells.unusable;
        }
    }
    return job.refusal ? PastedCells{.refusal = job.refusal} : cells;
}

Texts usualEncodings() {
    return split("UTF-8 UTF-16LE UTF-16BE windows-1252 windows-1250 windows-1251 windows-1253 "
                 "windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874 "
                 "macintosh IBM850 KOI8-R Shift_JIS GB18030 Big5 UHC",
                 " ");
}

// The word that has the most characters beyond ASCII.
std::string sampleWord(const std::string& sample, const std::string& encoding) {
    const auto weight = [](const std::string& word) {
        return std::pair(
            std::ranges::count_if(word, [](unsigned char byte) { return byte >= 0xC0; }),
            !word.empty());
    };
    const std::string text = listHost().decode(sample, encoding).value_or(DecodedText()).text;
    return std::string(
        leftOf(std::ranges::max(splitAtMatches(text, betweenWords), {}, weight), 20));
}

} // namespace cardmatch
