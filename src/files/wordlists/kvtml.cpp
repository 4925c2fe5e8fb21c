#include "kvtml.h"

#include <algorithm>

namespace cardmatch {
namespace {

/// The cell for the language that the element's id numbers.
QString& cellOfLanguage(const XmlReader& xml, QStringList& cells) {
    const qsizetype index = std::clamp(xml.attribute(u"id").toInt(), 0, mostListColumns);
    cells.resize(std::max(cells.size(), index + 1));
    return cells[index];
}

QString readTranslation(XmlReader& xml, bool& hasSound) {
    QString text;
    QString picture;
    xml.forEachChild([&] {
        if (xml.name() == u"text") {
            text = xml.readText();
        } else if (xml.name() == u"image") {
            picture = xml.readText().remove("file:");
        } else if (xml.name() == u"sound" && !xml.readText().isEmpty()) {
            hasSound = true;
        }
    });
    return text.isEmpty() ? picture : text;
}

QStringList readEntry(XmlReader& xml, bool& hasSound) {
    QStringList cells;
    xml.forEachChild([&] {
        if (xml.name() == u"translation") {
            QString& cell = cellOfLanguage(xml, cells);
            cell = readTranslation(xml, hasSound);
        } else if ((xml.name() == u"o" || xml.name() == u"t") && cells.size() <= mostListColumns) {
            cells.append(xml.readText()); // Version 1's original and translations.
        }
    });
    return cells;
}

void readIdentifier(XmlReader& xml, QStringList& names) {
    QString& name = cellOfLanguage(xml, names);
    xml.forEachChild([&] {
        if (xml.name() == u"name") {
            name = xml.readText();
        }
    });
}

} // namespace

Sheet readKvtml(XmlReader& xml, const QString& source) {
    Sheet sheet(source);
    sheet.unit = Sheet::Unit::Row;
    sheet.mayHaveHeader = false;
    sheet.findings.title = xml.attribute(u"title");
    int number = 0;
    bool hasSound = false;
    xml.forEachChild([&] {
        if (xml.name() == u"e") {
            sheet.add(++number, readEntry(xml, hasSound));
        } else if (xml.name() == u"entries") {
            xml.forEachChild([&] { sheet.add(++number, readEntry(xml, hasSound)); });
        } else if (xml.name() == u"identifiers") {
            xml.forEachChild([&] { readIdentifier(xml, sheet.declaredNames); });
        } else if (xml.name() == u"information") {
            xml.forEachChild([&] {
                if (xml.name() == u"title") {
                    sheet.findings.title = xml.readText();
                }
            });
        }
    });
    if (hasSound) {
        sheet.findings.doubts.append(soundDoubt());
    }
    return sheet;
}

} // namespace cardmatch
