#include "word_document.h"

#include "office_run.h"
#include "sheet.h"

#include <QSet>

namespace cardmatch {
namespace {

/// A style's id is in the writer's language, but the name of a built-in one is always English.
QSet<QString> readHeadingStyles(XmlReader xml) {
    QSet<QString> ids;
    xml.forEachChild([&] {
        const QString id = xml.attribute(u"styleId");
        xml.forEachChild([&] {
            const QString name = xml.name() == u"name" ? xml.attribute(u"val").toLower() : "";
            if (name == u"title" || name == u"subtitle" || name.startsWith(u"heading ") ||
                name.startsWith(u"toc ")) {
                ids.insert(id);
            }
        });
    });
    return ids;
}

/// Word corrects a typed arrow to a character of the font Wingdings.
QString symbolText(const QString& code) {
    static const QStringList arrows{"F0E0", "F0E8", "F0F3", "F0AE"};
    return arrows.contains(code, Qt::CaseInsensitive) ? "→" : "\uFFFD";
}

class WordReader {
public:
    WordReader(OfficePackage& package, const QString& part)
        : relations_(package.relationsOf(part)), xml_(package.open(part)),
          builder_(package.source()) {
        if (const QString styles = relations_.byType.value("styles"); !styles.isEmpty()) {
            headingStyles_ = readHeadingStyles(package.open(styles));
        }
    }

    Document read() {
        readChildren();
        return builder_.finish();
    }

private:
    void readChildren() {
        xml_.forEachChild([this] { readElement(); });
    }

    void readElement() {
        const QStringView name = xml_.name();
        if (name == u"p") {
            readParagraph();
        } else if (name == u"r") {
            readRun();
        } else if (name == u"tbl") {
            builder_.beginTable();
            readChildren();
            builder_.endTable();
        } else if (name == u"tr") {
            readRow();
        } else if (name == u"tc") {
            readCell();
        } else if (name == u"blip" || name == u"imagedata") {
            builder_.addPicture(
                relations_.byId.value(xml_.attribute(name == u"blip" ? u"embed" : u"id")));
        } else if (name == u"oMath") {
            builder_.addDoubt(equationDoubt());
            readChildren();
        } else if (name != u"del" && name != u"moveFrom" && name != u"Fallback" && name != u"rt") {
            readChildren();
        }
    }

    void readParagraph() {
        bool isHeading = false;
        readWithProperties(u"pPr", [&] {
            if (xml_.name() == u"pStyle") {
                isHeading = headingStyles_.contains(xml_.attribute(u"val"));
            }
        });
        if (isHeading) {
            builder_.endHeading();
        } else {
            builder_.endParagraph();
        }
    }

    void readRun() {
        RunLook look;
        xml_.forEachChild([&] {
            const QStringView name = xml_.name();
            if (name == u"rPr") {
                look = readRunLook(xml_);
            } else if (look.hidden) {
                return;
            } else if (name == u"t") {
                builder_.addText(xml_.readText(), look.script);
            } else if (name == u"tab") {
                builder_.addText("\t");
            } else if (name == u"noBreakHyphen") {
                builder_.addText("-", look.script);
            } else if (name == u"sym") {
                builder_.addText(symbolText(xml_.attribute(u"char")));
            } else if (name == u"br" || name == u"cr") {
                builder_.endLine();
            } else {
                readElement();
            }
        });
    }

    void readRow() {
        auto kind = DocumentRow::Kind::Plain;
        readWithProperties(u"trPr", [&] {
            if (xml_.name() == u"tblHeader" && isSwitchedOn(xml_)) {
                kind = DocumentRow::Kind::Header;
            } else if (xml_.name() == u"gridBefore" && xml_.attribute(u"val").toInt() > 0) {
                builder_.beginCell();
                builder_.endCell({.columns = xml_.attribute(u"val").toInt()});
            }
        });
        builder_.endRow(kind);
    }

    void readCell() {
        CellExtent extent;
        builder_.beginCell();
        readWithProperties(u"tcPr", [&] {
            if (xml_.name() == u"gridSpan") {
                extent.columns = xml_.attribute(u"val").toInt();
            }
        });
        builder_.endCell(extent);
    }

    /// Reads the children, and calls `visit` at each property within the one named `list`.
    template <typename Visit>
    void readWithProperties(QStringView list, Visit visit) {
        xml_.forEachChild([&] {
            if (xml_.name() == list) {
                xml_.forEachChild(visit);
            } else {
                readElement();
            }
        });
    }

    PartRelations relations_;
    XmlReader xml_;
    DocumentBuilder builder_;
    QSet<QString> headingStyles_;
};

} // namespace

Document readWordDocument(OfficePackage& package, const QString& part) {
    return WordReader(package, part).read();
}

} // namespace cardmatch
