#include "open_document.h"

#include "document_sheets.h"
#include "refusals.h"

#include <QHash>

#include <algorithm>

namespace cardmatch {
namespace {

struct OpenDocumentStyle {
    std::optional<Script> script;
    bool isTitle = false;
    bool hidden = false;
};

/// A position is "super", "sub" or a percentage, and may be followed by a size.
Script scriptOfPosition(const QString& position) {
    const QString offset = position.section(u' ', 0, 0);
    const double percent = QString(offset).remove(u'%').toDouble();
    if (offset == u"super" || percent > 0) {
        return Script::Raised;
    }
    return offset == u"sub" || percent < 0 ? Script::Lowered : Script::Normal;
}

class OpenDocumentReader {
public:
    OpenDocumentReader(XmlReader& xml, const QString& source)
        : xml_(xml), source_(source), builder_(source) {}

    Sheet read(const ListOptions& options) {
        QString kind;
        xml_.forEachChild([&] {
            if (xml_.name() == u"automatic-styles" || xml_.name() == u"styles") {
                xml_.forEachChild([this] { readStyle(); });
            } else if (xml_.name() == u"body") {
                xml_.forEachChild([&] {
                    kind = xml_.name().toString();
                    isSpreadsheet_ = kind == u"spreadsheet";
                    readBlocks();
                });
            }
        });
        if (!isSpreadsheet_ && kind != u"text") {
            throw unreadableDocumentError(source_);
        }
        return (isSpreadsheet_ ? sheetOfSpreadsheet : sheetOfDocument)(builder_.finish(), source_,
                                                                       options);
    }

private:
    void readStyle() {
        constexpr qsizetype mostStyles = 200'000;
        if (styles_.size() == mostStyles) {
            throw tooComplexError(source_);
        }
        const QString name = xml_.attribute(u"name");
        OpenDocumentStyle style = styles_.value(xml_.attribute(u"parent-style-name"));
        xml_.forEachChild([&] {
            if (const QString position = xml_.attribute(u"text-position"); !position.isEmpty()) {
                style.script = scriptOfPosition(position);
            }
            const QString display = xml_.attribute(u"display");
            style.hidden = style.hidden || display == u"false" || display == u"none";
        });
        style.isTitle = style.isTitle || styles_.value(name).isTitle;
        styles_.insert(name, style);
    }

    [[nodiscard]] OpenDocumentStyle styleOfElement() const {
        return styles_.value(xml_.attribute(u"style-name"));
    }

    /// Such as comments, footnotes and deleted text.
    [[nodiscard]] bool isAside() const {
        static const QStringList asides{"annotation",         "note",   "tracked-changes",
                                        "table-of-content",   "shapes", "ruby-text",
                                        "content-validations"};
        return asides.contains(xml_.name());
    }

    void readBlocks(DocumentRow::Kind rowKind = DocumentRow::Kind::Plain) {
        xml_.forEachChild([&] {
            const QStringView name = xml_.name();
            if (name == u"p" || name == u"h") {
                readParagraph();
            } else if (name == u"table") {
                builder_.beginTable(isSpreadsheet_ ? xml_.attribute(u"name") : QString(),
                                    styleOfElement().hidden);
                readBlocks();
                builder_.endTable();
            } else if (name == u"table-header-rows") {
                readBlocks(DocumentRow::Kind::Header);
            } else if (name == u"table-row") {
                readRow(rowKind);
            } else if (name == u"table-cell" || name == u"covered-table-cell") {
                readCell();
            } else if (name == u"image") {
                builder_.addPicture(xml_.attribute(u"href"));
            } else if (name == u"object") {
                builder_.addDoubt(equationDoubt());
            } else if (!isAside()) {
                readBlocks(rowKind);
            }
        });
    }

    void readRow(DocumentRow::Kind kind) {
        const int copies = xml_.attribute(u"number-rows-repeated").toInt();
        const QString visibility = xml_.attribute(u"visibility");
        readBlocks();
        const bool hidden = visibility == u"collapse" || visibility == u"filter";
        builder_.endRow(hidden ? DocumentRow::Kind::Hidden : kind, copies);
    }

    void readCell() {
        const int copies = xml_.attribute(u"number-columns-repeated").toInt();
        builder_.beginCell();
        if (xml_.name() == u"table-cell") { // A merged cell hides what those under it hold.
            readBlocks();
        }
        builder_.endCell({.copies = copies});
    }

    void readParagraph() {
        const bool isHeading = xml_.name() == u"h" || styleOfElement().isTitle;
        readSpan(Script::Normal);
        if (isHeading) {
            builder_.endHeading();
        } else {
            builder_.endParagraph();
        }
    }

    void readSpan(Script outer) {
        const OpenDocumentStyle style = styleOfElement();
        if (style.hidden) {
            return;
        }
        const Script script = style.script.value_or(outer);
        xml_.forEachChildAndText([&] { readInline(script); },
                                 [&](QStringView text) { builder_.addFlowingText(text, script); });
    }

    void readInline(Script script) {
        constexpr int mostSpaces = 100;
        const QStringView name = xml_.name();
        if (name == u"s") {
            builder_.addText(
                QString(std::clamp(xml_.attribute(u"c").toInt(), 1, mostSpaces), u' '));
        } else if (name == u"tab") {
            builder_.addText("\t");
        } else if (name == u"line-break") {
            builder_.endLine();
        } else if (name == u"frame") {
            readBlocks();
        } else if (!isAside()) {
            readSpan(script);
        }
    }

    XmlReader& xml_;
    QString source_;
    DocumentBuilder builder_;
    QHash<QString, OpenDocumentStyle> styles_{{"Title", {.isTitle = true}},
                                              {"Subtitle", {.isTitle = true}}};
    bool isSpreadsheet_ = false;
};

} // namespace

Sheet readOpenDocument(XmlReader& xml, const QString& source, const ListOptions& options) {
    return OpenDocumentReader(xml, source).read(options);
}

} // namespace cardmatch
