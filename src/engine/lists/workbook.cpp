#include "formats.h"
#include "json_fields.h"
#include "number_format.h"

namespace cardmatch {
namespace {

/// Excel writes what XML cannot hold as _x000D_.
std::string unescapedCell(std::string text) {
    if (contains(text, "_x")) {
        text = replaceMatches(text, "(?:_x[0-9A-Fa-f]{4}_)+", [](const Texts& escapes) {
            return textOf(
                       parseJson('"' + replaced(replaced(escapes[0], "_x", "\\u"), "_", "") + '"'))
                .value_or("\uFFFD");
        });
    }
    return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

/// Joins the runs of a string, without the phonetic guides that Japanese ones carry.
std::string readRichText(MarkupReader& xml) {
    std::string text;
    RunLook look;
    xml.forEachChild({{"t", [&] { text += unescapedCell(xml.readText()); }},
                      {"rPr", [&] { look = readRunLook(xml); }},
                      {"r", [&] { text += readRichText(xml); }}});
    return look.hidden == true ? "" : inScript(text, look.script);
}

/// 0 for "A7" and 27 for "AB7", but never far past the last column that is read.
int columnOfReference(const std::string& reference) {
    int number = 0;
    for (const char letter : asciiLower(reference)) {
        if (letter >= 'a' && letter <= 'z' && number <= mostListColumns) {
            number = number * 26 + (letter - 'a') + 1;
        }
    }
    return number - 1;
}

class Workbook {
public:
    Workbook(OfficePackage& package, const std::string& part)
        : package_(package), job_(package.job()), relations_(package.relationsOf(part)) {
        readContents(package.open(part));
        if (relations_.byType.contains("sharedStrings")) {
            readSharedStrings(package.open(relations_.byType["sharedStrings"]));
        }
        if (relations_.byType.contains("styles")) {
            readStyles(package.open(relations_.byType["styles"]));
        }
    }

    [[nodiscard]] Sheet read() const { return chooseSheet(offers_, job_); }

private:
    void readContents(MarkupReader xml) {
        std::ptrdiff_t shown = 0;
        const auto offerSheet = [&] {
            const auto read = [this, part = relations_.byId[xml.attribute("id")]] {
                return readSheet(package_.open(part));
            };
            const bool isHidden = xml.attribute("state").ends_with("idden");
            offers_.insert(isHidden ? offers_.end() : offers_.begin() + shown++,
                           {xml.attribute("name"), read});
            job_.allows(offers_.size(), limits::sheets);
        };
        xml.forEachDescendant(
            {{"sheet", offerSheet}, {"*", [&] { isFrom1904_ |= xml.isSet("date1904"); }}});
    }

    void readSharedStrings(MarkupReader xml) {
        std::size_t bytes = 0;
        xml.forEachChild([&] {
            job_.allows(bytes += strings_.emplace_back(readRichText(xml)).size(), limits::bytes);
            job_.allows(strings_.size(), limits::cells);
        });
    }

    void readStyles(MarkupReader xml) {
        std::map<int, std::string> custom;
        const auto readFormat = [&] {
            custom.emplace(xml.number("numFmtId"), xml.attribute("formatCode"));
            job_.allows(custom.size(), limits::cells);
        };
        const auto readStyle = [&] {
            const int id = formatIds_.emplace_back(xml.number("numFmtId"));
            formats_.try_emplace(id, custom.contains(id) ? custom[id] : builtInFormat(id));
            job_.allows(formats_.size(), limits::cells);
        };
        xml.forEachDescendant(
            {{"numFmt", readFormat}, {"cellXfs", [&] { xml.forEachChild(readStyle); }}});
    }

    [[nodiscard]] Sheet readSheet(MarkupReader xml) {
        constexpr int lastRow = 1 << 20;
        Sheet sheet(job_);
        const auto readColumns = [&] {
            const int last = xml.isSet("hidden") ? std::min(xml.number("max"), mostListColumns) : 0;
            for (int column = std::max(xml.number("min"), 1); column <= last; ++column) {
                sheet.hiddenColumns.insert(column - 1);
            }
        };
        int number = 0;
        const auto addRow = [&] {
            number = std::min(xml.number("r") > 0 ? xml.number("r") : number + 1, lastRow);
            const auto flaw = xml.isSet("hidden") ? std::optional(Skip::hidden) : std::nullopt;
            sheet.add(number, readRow(xml, number, sheet), flaw);
        };
        xml.forEachDescendant({{"col", readColumns}, {"row", addRow}});
        return sheet;
    }

    Texts readRow(MarkupReader& xml, int number, Sheet& sheet) {
        Texts cells;
        int column = -1;
        xml.forEachChild([&] {
            const int given = columnOfReference(xml.attribute("r"));
            column = given >= 0 ? given : column + 1;
            if (std::string text = readCell(xml, number, sheet);
                !text.empty() && job_.allows(++cellsRead_, limits::cells)) {
                cellAt(column, cells) = std::move(text);
            }
        });
        return cells;
    }

    /// As it is shown.
    [[nodiscard]] std::string readCell(MarkupReader& xml, int row, Sheet& sheet) const {
        const std::string type = xml.find("t").value_or("n");
        const auto format = formats_.find(valueAt(formatIds_, xml.number("s")));
        std::string value;
        bool isFormula = false;
        xml.forEachChild({{"v", [&] { value = unescapedCell(xml.readText()); }},
                          {"is", [&] { value = readRichText(xml); }},
                          {"f", [&] { isFormula = true; }}});
        if (value.empty()) {
            if (isFormula && type != "str" &&
                std::ranges::count(sheet.notes.skipped, Skip::uncalculated, &Skip::kind) == 0) {
                sheet.notes.skipped.push_back(
                    {{Where::Unit::FormulasFrom, row}, Skip::uncalculated});
            }
            return value;
        }
        if (type == "s") {
            const int index = wholeNumberOf(value).value_or(-1);
            if (index < 0 || index >= std::ssize(strings_)) {
                job_.refuse(Refusal::damaged);
            }
            return valueAt(strings_, index);
        }
        if (type == "b") {
            return value == "0" ? "FALSE" : "TRUE";
        }
        const std::optional<double> number = type == "n" ? decimalOf(value) : std::nullopt;
        if (!number || format == formats_.end()) {
            return number ? generalNumber(*number) : value;
        }
        const std::optional<std::string> shown = format->second.show(*number, isFrom1904_);
        if (!shown) {
            sheet.notes.doubt(Doubt::numberFormat, {generalNumber(*number)}, sheet.where(row));
        }
        return shown.value_or(generalNumber(*number));
    }

    OfficePackage& package_;
    ListJob& job_;
    PartRelations relations_;
    std::vector<SheetOffer> offers_;
    Texts strings_;
    std::vector<int> formatIds_; ///< By style.
    std::map<int, NumberFormat> formats_;
    std::size_t cellsRead_ = 0;
    bool isFrom1904_ = false;
};

} // namespace

Sheet readWorkbook(OfficePackage& package, const std::string& part) {
    return Workbook(package, part).read();
}

} // namespace cardmatch
