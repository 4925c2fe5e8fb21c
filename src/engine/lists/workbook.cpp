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
    xml.forEachChild([&] {
        if (xml.name() == "t") {
            text += unescapedCell(xml.readText());
        } else if (xml.name() == "rPr") {
            look = readRunLook(xml);
        } else if (xml.name() == "r") {
            text += readRichText(xml);
        }
    });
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
        xml.forEachDescendant([&] {
            if (xml.name() == "sheet" && job_.allows(offers_.size(), limits::sheets)) {
                const auto read = [this, part = relations_.byId[xml.attribute("id")]] {
                    return readSheet(package_.open(part));
                };
                offers_.insert(xml.attribute("state").ends_with("idden")
                                   ? offers_.end()
                                   : offers_.begin() + shown++,
                               {xml.attribute("name"), read});
            } else if (xml.isSet("date1904")) {
                epoch_ = DateEpoch::Of1904;
            }
        });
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
        xml.forEachDescendant([&] {
            if (xml.name() == "numFmt" && job_.allows(custom.size(), limits::cells)) {
                custom.emplace(xml.number("numFmtId"), xml.attribute("formatCode"));
            } else if (xml.name() == "cellXfs") {
                xml.forEachChild([&] {
                    const int id = xml.number("numFmtId");
                    formatIds_.push_back(id);
                    if (!formats_.contains(id) && job_.allows(formats_.size(), limits::cells)) {
                        formats_.emplace(id, custom.contains(id) ? NumberFormat(custom[id])
                                                                 : NumberFormat::builtIn(id));
                    }
                });
            }
        });
    }

    [[nodiscard]] Sheet readSheet(MarkupReader xml) {
        constexpr int lastRow = 1 << 20;
        Sheet sheet(job_);
        std::set<int> hiddenColumns;
        int number = 0;
        xml.forEachDescendant([&] {
            if (xml.name() == "col" && xml.isSet("hidden")) {
                for (int column = std::max(xml.number("min"), 1);
                     column <= std::min(xml.number("max"), mostListColumns); ++column) {
                    hiddenColumns.insert(column - 1);
                }
            } else if (xml.name() == "row") {
                number = std::min(xml.number("r") > 0 ? xml.number("r") : number + 1, lastRow);
                const auto flaw = xml.isSet("hidden") ? std::optional(Skip::hidden) : std::nullopt;
                Texts cells = readRow(xml, number, sheet);
                leaveOutHidden(cells, hiddenColumns, sheet);
                sheet.add(number, std::move(cells), flaw);
            }
        });
        return sheet;
    }

    Texts readRow(MarkupReader& xml, int number, Sheet& sheet) {
        Texts cells;
        int column = -1;
        xml.forEachChild([&] {
            const int given = columnOfReference(xml.attribute("r"));
            column = std::min(given >= 0 ? given : column + 1, mostListColumns);
            if (std::string text = readCell(xml, number, sheet);
                !text.empty() && job_.allows(++cellsRead_, limits::cells)) {
                cells.resize(std::max<std::size_t>(cells.size(), column + 1));
                cells[column] = std::move(text);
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
        xml.forEachChild([&] {
            isFormula = isFormula || xml.name() == "f";
            if (isOneOf(xml.name(), "v is")) {
                value = xml.name() == "v" ? unescapedCell(xml.readText()) : readRichText(xml);
            }
        });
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
        const std::optional<std::string> shown = format->second.show(*number, epoch_);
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
    DateEpoch epoch_ = DateEpoch::Of1900;
};

} // namespace

Sheet readWorkbook(OfficePackage& package, const std::string& part) {
    return Workbook(package, part).read();
}

} // namespace cardmatch
