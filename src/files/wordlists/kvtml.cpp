#include "kvtml.h"

#include <algorithm>

namespace cardmatch {
namespace {

/// The cell for the language that the element's id numbers.
template <typename Cell>
Cell& cellOfLanguage(const XmlReader& xml, QList<Cell>& cells) {
    const qsizetype index = std::clamp(xml.attribute(u"id").toInt(), 0, mostListColumns);
    cells.resize(std::max(cells.size(), index + 1));
    return cells[index];
}

MixedCell readTranslation(XmlReader& xml) {
    MixedCell cell;
    xml.forEachChild([&] {
        if (xml.name() == u"text") {
            cell.text = xml.readText();
        } else if (xml.name() == u"image") {
            cell.files.picture = xml.readText().remove("file:");
        } else if (xml.name() == u"sound") {
            cell.files.sound = xml.readText().remove("file:");
        }
    });
    return cell;
}

QList<MixedCell> readEntry(XmlReader& xml) {
    QList<MixedCell> cells;
    xml.forEachChild([&] {
        if (xml.name() == u"translation") {
            MixedCell& cell = cellOfLanguage(xml, cells);
            cell = readTranslation(xml);
        } else if ((xml.name() == u"o" || xml.name() == u"t") && cells.size() <= mostListColumns) {
            cells.append({xml.readText()}); // Version 1's original and translations.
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
    xml.forEachChild([&] {
        if (xml.name() == u"e") {
            sheet.addMixed(++number, readEntry(xml));
        } else if (xml.name() == u"entries") {
            xml.forEachChild([&] { sheet.addMixed(++number, readEntry(xml)); });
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
    return sheet;
}

} // namespace cardmatch
