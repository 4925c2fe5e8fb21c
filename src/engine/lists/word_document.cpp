#include "formats.h"

#include <charconv>

namespace cardmatch {
namespace {

/// The character that a <w:sym/> names by its font's own code, which may be given as F0xx.
std::string symbolText(const MarkupReader& xml) {
    const std::string digits = xml.attribute("char");
    unsigned code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    const Script script = scriptOfFont(xml.attribute("font"));
    const auto letter = listHost().decode(std::string(1, static_cast<char>(code)), "ISO-8859-1");
    return script == Script::Normal || !letter ? "\uF000" : inScript(letter->text, script);
}

class WordReader {
public:
    WordReader(OfficePackage& package, const std::string& part)
        : relations_(package.relationsOf(part)), xml_(package.open(part)),
          document_(package.job()) {
        if (relations_.byType.contains("styles")) {
            MarkupReader styles = package.open(relations_.byType["styles"]);
            styles.forEachChild([&] { readStyle(styles); });
        }
    }

    Sheet read() {
        readChildren();
        document_.endLine();
        return std::move(document_).asText();
    }

private:
    struct Style {
        bool isHeading = false;
        bool hidden = false;
    };

    // A style's id is in the writer's language, but the name of a built-in one is always English.
    void readStyle(MarkupReader& xml) {
        constexpr auto heading = "(?i)^(?:(?:sub)?title$|heading |toc )";
        Style& style = styles_[xml.find("styleId").value_or("?")];
        xml.forEachChild(
            {{"name", [&] { style.isHeading = matches(xml.attribute("val"), heading); }},
             {"basedOn", [&] { style.hidden |= styles_[xml.attribute("val")].hidden; }},
             {"rPr", [&] { style.hidden |= readRunLook(xml).hidden == true; }}});
    }

    void readChildren() {
        xml_.forEachChild([this] { readElement(); });
    }

    void readElement() {
        if (xml_.name() == "oMath") {
            document_.notes.doubt(Doubt::equations);
        }
        xml_.visit({{"p", [&] { readParagraph(); }},
                    {"r", [&] { readRun(); }},
                    {"tbl", [&] { readTable(); }},
                    {"tr", [&] { readRow(); }},
                    {"tc", [&] { readCell(); }},
                    {"drawing blipFill", [&] { readDrawing(); }},
                    {"imagedata", [&] { readOldPicture(); }},
                    {"del moveFrom Fallback rt", [] {}},
                    {"*", [&] { readChildren(); }}});
    }

    // A crop follows its picture, in thousandths of a percent.
    void readDrawing() {
        HeldPicture picture;
        xml_.forEachChild(
            {{"blip", [&] { picture.entry = relations_.byId[xml_.attribute("embed")]; }},
             {"srcRect", [&] { picture.margins = sharesOf("l t r b", 100'000); }},
             {"*", [&] { readElement(); }}});
        document_.addPicture(picture);
    }

    void readOldPicture() {
        document_.addPicture(
            HeldPicture{.entry = relations_.byId[xml_.attribute("id")],
                        .margins = sharesOf("cropleft croptop cropright cropbottom", 1)});
    }

    /// Each is written like 25000, .25, 25% or 16384f.
    [[nodiscard]] std::array<double, 4> sharesOf(std::string_view attributes, double whole) const {
        std::array<double, 4> shares{};
        std::ranges::transform(split(attributes, " "), shares.begin(), [&](const auto& name) {
            const std::string value = xml_.attribute(name);
            const std::string digits = value.substr(0, value.find_first_of("%f"));
            return decimalOf(digits.starts_with('.') ? '0' + digits : digits).value_or(0) /
                   (digits == value ? whole : (value.back() == '%' ? 100 : 65'536));
        });
        return shares;
    }

    void readParagraph() {
        const Style outer = std::exchange(style_, {});
        readWithProperties("pPr", {{"pStyle", [&] { style_ = styles_[xml_.attribute("val")]; }}});
        document_.endParagraph(std::exchange(style_, outer).isHeading);
    }

    void readRun() {
        RunLook look;
        xml_.forEachChild([&] {
            if (xml_.name() == "rPr") {
                look = readRunLook(xml_);
            } else if (!look.hidden.value_or(style_.hidden || styles_[look.style].hidden)) {
                xml_.visit({{"t", [&] { document_.addText(xml_.readText(), look.script); }},
                            {"tab", [&] { document_.addText("\t"); }},
                            {"noBreakHyphen", [&] { document_.addText("-", look.script); }},
                            {"sym", [&] { document_.addText(symbolText(xml_)); }},
                            {"br cr", [&] { document_.endLine(); }},
                            {"*", [&] { readElement(); }}});
            }
        });
    }

    void readTable() {
        document_.beginTable();
        readChildren();
        document_.endTable();
    }

    void readRow() {
        bool isHeader = false;
        const auto skipCells = [&] {
            if (xml_.number("val") > 0) {
                document_.endCell({.columns = xml_.number("val")});
            }
        };
        readWithProperties("trPr", {{"tblHeader", [&] { isHeader = isSwitchedOn(xml_); }},
                                    {"gridBefore", skipCells}});
        document_.endRow(isHeader ? RowKind::Header : RowKind::Plain);
    }

    void readCell() {
        CellExtent extent;
        document_.beginCell();
        readWithProperties("tcPr", {{"gridSpan", [&] { extent.columns = xml_.number("val"); }}});
        document_.endCell(extent);
    }

    /// Reads the children, and visits the properties within the one named `list`.
    void readWithProperties(std::string_view list, MarkupReader::Visits visits) {
        xml_.forEachChild(
            {{list, [&] { xml_.forEachChild(visits); }}, {"*", [&] { readElement(); }}});
    }

    PartRelations relations_;
    MarkupReader xml_;
    Document document_;
    std::map<std::string, Style> styles_; ///< By id.
    Style style_;                         ///< Of the open paragraph.
};

} // namespace

Sheet readWordDocument(OfficePackage& package, const std::string& part) {
    return WordReader(package, part).read();
}

} // namespace cardmatch
