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
        : relations_(package.relationsOf(part)), xml_(package.open(part)), builder_(package.job()) {
        if (relations_.byType.contains("styles")) {
            readStyles(package.open(relations_.byType["styles"]));
        }
    }

    Document read() {
        readChildren();
        return builder_.finish();
    }

private:
    // A style's id is in the writer's language, but the name of a built-in one is always English.
    void readStyles(MarkupReader xml) {
        xml.forEachChild([&] {
            const std::string id = xml.attribute("styleId");
            xml.forEachChild([&] {
                const std::string value = xml.attribute("val");
                if (xml.name() == "name" &&
                    matches(value, "(?i)^(?:(?:sub)?title$|heading |toc )")) {
                    headingStyles_.insert(id);
                } else if (xml.name() == "basedOn"
                               ? hiddenStyles_.contains(value)
                               : xml.name() == "rPr" && readRunLook(xml).hidden == true) {
                    hiddenStyles_.insert(id);
                }
            });
        });
        hiddenStyles_.erase("");
    }

    void readChildren() {
        xml_.forEachChild([this] { readElement(); });
    }

    void readElement() {
        const std::string& name = xml_.name();
        if (name == "p") {
            readParagraph();
        } else if (name == "r") {
            readRun();
        } else if (name == "tbl") {
            builder_.beginTable();
            readChildren();
            builder_.endTable();
        } else if (name == "tr") {
            readRow();
        } else if (name == "tc") {
            readCell();
        } else if (isOneOf(name, "drawing blipFill")) {
            readDrawing();
        } else if (name == "imagedata") {
            readOldPicture();
        } else if (name == "oMath") {
            builder_.doubt(Doubt::equations);
            readChildren();
        } else if (!isOneOf(name, "del moveFrom Fallback rt")) {
            readChildren();
        }
    }

    // A crop follows its picture, in thousandths of a percent.
    void readDrawing() {
        HeldPicture picture;
        xml_.forEachChild([&] {
            if (xml_.name() == "blip") {
                picture.entry = relations_.byId[xml_.attribute("embed")];
            } else if (xml_.name() == "srcRect") {
                std::ranges::transform(std::array{"l", "t", "r", "b"}, picture.margins.begin(),
                                       [&](const char* edge) { return shareOf(edge, 100'000); });
            } else {
                readElement();
            }
        });
        builder_.addPicture(picture);
    }

    void readOldPicture() {
        HeldPicture picture{relations_.byId[xml_.attribute("id")]};
        std::ranges::transform(std::array{"cropleft", "croptop", "cropright", "cropbottom"},
                               picture.margins.begin(),
                               [&](const char* edge) { return shareOf(edge, 1); });
        builder_.addPicture(picture);
    }

    /// Such as 25000, .25, 25% or 16384f.
    [[nodiscard]] double shareOf(const char* attribute, double whole) const {
        std::string value = xml_.attribute(attribute);
        if (value.ends_with('%') || value.ends_with('f')) {
            whole = value.back() == '%' ? 100 : 65'536;
            value.pop_back();
        }
        return decimalOf(value.starts_with('.') ? '0' + value : value).value_or(0) / whole;
    }

    void readParagraph() {
        const std::string outer = std::exchange(style_, {});
        readWithProperties(
            "pPr", [&] { style_ = xml_.name() == "pStyle" ? xml_.attribute("val") : style_; });
        builder_.endParagraph(headingStyles_.contains(std::exchange(style_, outer)));
    }

    void readRun() {
        RunLook look;
        xml_.forEachChild([&] {
            const std::string& name = xml_.name();
            if (name == "rPr") {
                look = readRunLook(xml_);
            } else if (look.hidden.value_or(hiddenStyles_.contains(look.style) ||
                                            hiddenStyles_.contains(style_))) {
                return;
            } else if (name == "t") {
                builder_.addText(xml_.readText(), look.script);
            } else if (name == "tab") {
                builder_.addText("\t");
            } else if (name == "noBreakHyphen") {
                builder_.addText("-", look.script);
            } else if (name == "sym") {
                builder_.addText(symbolText(xml_));
            } else if (isOneOf(name, "br cr")) {
                builder_.endLine();
            } else {
                readElement();
            }
        });
    }

    void readRow() {
        auto kind = DocumentRow::Kind::Plain;
        readWithProperties("trPr", [&] {
            if (xml_.name() == "tblHeader" && isSwitchedOn(xml_)) {
                kind = DocumentRow::Kind::Header;
            } else if (xml_.name() == "gridBefore" && xml_.number("val") > 0) {
                builder_.beginCell();
                builder_.endCell({.columns = xml_.number("val")});
            }
        });
        builder_.endRow(kind);
    }

    void readCell() {
        CellExtent extent;
        builder_.beginCell();
        readWithProperties("tcPr", [&] {
            extent.columns = xml_.name() == "gridSpan" ? xml_.number("val") : extent.columns;
        });
        builder_.endCell(extent);
    }

    /// Reads the children, and calls `visit` at each property within the one named `list`.
    void readWithProperties(std::string_view list, const MarkupReader::Visit& visit) {
        xml_.forEachChild([&] {
            if (xml_.name() == list) {
                xml_.forEachChild(visit);
            } else {
                readElement();
            }
        });
    }

    PartRelations relations_;
    MarkupReader xml_;
    DocumentBuilder builder_;
    std::set<std::string> headingStyles_;
    std::set<std::string> hiddenStyles_;
    std::string style_; ///< Of the open paragraph.
};

} // namespace

Document readWordDocument(OfficePackage& package, const std::string& part) {
    return WordReader(package, part).read();
}

} // namespace cardmatch
