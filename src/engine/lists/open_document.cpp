#include "formats.h"

namespace cardmatch {
namespace {

struct OpenDocumentStyle {
    std::optional<Script> script;
    bool isTitle = false;
    bool hidden = false;
    std::array<double, 4> margins{}; ///< As in HeldPicture, in inches.
};

/// A position is "super", "sub" or a percentage, and may be followed by a size.
Script scriptOfPosition(const std::string& position) {
    if (position.starts_with("sub") || position.starts_with('-')) {
        return Script::Lowered;
    }
    return position.starts_with("0%") ? Script::Normal : Script::Raised;
}

/// Of a clip such as rect(0cm, 1.5cm, 0cm, 0cm), which starts at the top.
std::array<double, 4> marginsOf(const std::string& clip) {
    const std::map<std::string, double> perInch{{"in", 1},  {"cm", 2.54}, {"mm", 25.4},
                                                {"pt", 72}, {"pc", 6},    {"px", 96}};
    std::array<double, 4> margins{};
    std::size_t edge = 0;
    for (const Match& length : allMatches(clip, R"((-?[0-9.]+)(in|cm|mm|pt|pc|px)|auto|0)")) {
        const auto unit = perInch.find(length.groups[2]);
        margins.at(++edge % 4) =
            unit == perInch.end() ? 0 : decimalOf(length.groups[1]).value_or(0) / unit->second;
    }
    return margins;
}

class OpenDocumentReader {
public:
    OpenDocumentReader(MarkupReader xml, ListJob& job)
        : xml_(std::move(xml)), job_(job), document_(job) {}

    Sheet read() {
        const auto readContent = [&] {
            kind_ = xml_.name();
            readBlocks();
        };
        xml_.forEachChild(
            {{"automatic-styles styles", [&] { xml_.forEachChild([&] { readStyle(); }); }},
             {"body", [&] { xml_.forEachChild(readContent); }}});
        if (!isOneOf(kind_, "text spreadsheet")) {
            job_.refuse(Refusal::document);
        }
        return kind_ == "text" ? std::move(document_).asText()
                               : std::move(document_).asSpreadsheet();
    }

private:
    void readStyle() {
        const std::string name = xml_.attribute("name");
        OpenDocumentStyle style = styleNamedBy("parent-style-name");
        style.isTitle = style.isTitle || styleNamedBy("name").isTitle;
        xml_.forEachChild([&] {
            if (const auto position = xml_.find("text-position")) {
                style.script = scriptOfPosition(*position);
            } else if (const Script ofFont = scriptOfFont(xml_.attribute("font-name"));
                       ofFont != Script::Normal) {
                style.script = ofFont;
            }
            style.margins = xml_.find("clip") ? marginsOf(xml_.attribute("clip")) : style.margins;
            style.hidden |=
                isHidden() || xml_.find("text-line-through-style").value_or("none") != "none";
        });
        if (!name.empty() && job_.allows(styles_.size(), limits::cells)) {
            styles_[name] = style;
        }
    }

    [[nodiscard]] OpenDocumentStyle styleNamedBy(const char* attribute = "style-name") const {
        const auto found = styles_.find(xml_.attribute(attribute));
        return found == styles_.end() ? OpenDocumentStyle() : found->second;
    }

    /// A section that is hidden on a condition may be hidden.
    [[nodiscard]] bool isHidden() const {
        return isOneOf(xml_.attribute("display"), "false none") || xml_.isSet("is-hidden") ||
               isOneOf(xml_.attribute("visibility"), "collapse filter") ||
               (xml_.attribute("display") == "condition" && xml_.attribute("is-hidden") != "false");
    }

    /// Such as comments, footnotes and deleted text.
    [[nodiscard]] bool isAside() const {
        return isHidden() ||
               isOneOf(xml_.name(), "annotation note tracked-changes table-of-content shapes "
                                    "ruby-text content-validations");
    }

    void readBlocks(RowKind rowKind = RowKind::Plain) {
        xml_.forEachChild([&] {
            const std::string& name = xml_.name();
            if (isOneOf(name, "p h")) {
                const bool isHeading = name == "h" || styleNamedBy().isTitle;
                readSpan(Script::Normal);
                document_.endParagraph(isHeading);
            } else if (name == "table") {
                document_.beginTable(kind_ == "text" ? "" : xml_.attribute("name"),
                                     styleNamedBy().hidden);
                readBlocks();
                document_.endTable();
            } else if (name == "table-column") {
                document_.addColumns(xml_.number("number-columns-repeated"), isHidden());
            } else if (name == "table-row") {
                const int copies = xml_.number("number-rows-repeated");
                const auto kind = isHidden() ? RowKind::Hidden : rowKind;
                readBlocks();
                document_.endRow(kind, copies);
            } else if (isOneOf(name, "table-cell covered-table-cell")) {
                readCell();
            } else if (name == "image") {
                HeldPicture picture{
                    .entry = xml_.attribute("href"), .margins = margins_, .isInInches = true};
                xml_.forEachChild({{"binary-data", [&] { picture.base64 = xml_.readText(); }}});
                document_.addPicture(picture);
            } else if (name == "object") {
                document_.notes.doubt(Doubt::equations);
            } else if (!isAside() || name.ends_with("-group")) { // Its rows say if they are hidden.
                margins_ = name == "frame" ? styleNamedBy().margins : margins_;
                readBlocks(name == "table-header-rows" ? RowKind::Header : rowKind);
            }
        });
    }

    void readCell() {
        const int copies = xml_.number("number-columns-repeated");
        document_.beginCell();
        if (xml_.name() == "table-cell") { // A merged cell hides what those under it hold.
            readBlocks();
        }
        document_.endCell({.copies = copies});
    }

    void readSpan(Script outer) {
        if (const OpenDocumentStyle style = styleNamedBy(); !style.hidden) {
            const Script script = style.script.value_or(outer);
            xml_.forEachChild(
                [&] { readInline(script); },
                [&](const std::string& text) { document_.addFlowingText(text, script); });
        }
    }

    void readInline(Script script) {
        constexpr int mostSpaces = 100;
        const std::string& name = xml_.name();
        if (name == "s") {
            document_.addText(std::string(std::clamp(xml_.number("c"), 1, mostSpaces), ' '));
        } else if (name == "tab") {
            document_.addText("\t");
        } else if (name == "line-break") {
            document_.endLine();
        } else if (name == "frame") {
            margins_ = styleNamedBy().margins;
            readBlocks();
        } else if (!isAside()) {
            readSpan(script);
        }
    }

    MarkupReader xml_;
    ListJob& job_;
    Document document_;
    std::map<std::string, OpenDocumentStyle> styles_{{"Title", {.isTitle = true}},
                                                     {"Subtitle", {.isTitle = true}}};
    std::string kind_;
    std::array<double, 4> margins_{}; ///< Of the last frame.
};

} // namespace

Sheet readOpenDocument(MarkupReader xml, ListJob& job) {
    return OpenDocumentReader(std::move(xml), job).read();
}

} // namespace cardmatch
