#include "formats.h"

namespace cardmatch {
namespace {

/// The cell for the language that the element's id numbers.
template <typename Cell>
Cell& cellOfLanguage(const MarkupReader& xml, std::vector<Cell>& cells) {
    const std::size_t index = std::clamp(xml.number("id"), 0, mostListColumns);
    cells.resize(std::max(cells.size(), index + 1));
    return cells[index];
}

void readTranslation(MarkupReader& xml, ReadSide& cell) {
    xml.forEachChild([&] {
        if (xml.name() == "text") {
            cell.source = xml.readText();
        } else if (isOneOf(xml.name(), "image sound")) {
            std::string& file = xml.name() == "image" ? cell.files.picture : cell.files.sound;
            file = replaced(xml.readText(), "file:", "");
        }
    });
}

std::vector<ReadSide> readEntry(MarkupReader& xml) {
    std::vector<ReadSide> cells;
    xml.forEachChild([&] {
        if (xml.name() == "translation") {
            readTranslation(xml, cellOfLanguage(xml, cells));
        } else if (isOneOf(xml.name(), "o t") && cells.size() <= mostListColumns) {
            cells.push_back({xml.readText()}); // Version 1's original and translations.
        }
    });
    return cells;
}

} // namespace

Sheet readKvtml(MarkupReader xml, ListJob& job) {
    Sheet sheet(job);
    sheet.mayHaveHeader = false;
    sheet.title = xml.attribute("title");
    int number = 0;
    xml.forEachChild([&] {
        if (xml.name() == "e") {
            sheet.addMixed(++number, readEntry(xml));
        } else if (xml.name() == "entries") {
            xml.forEachChild([&] { sheet.addMixed(++number, readEntry(xml)); });
        } else if (xml.name() == "identifiers") {
            xml.forEachChild([&] {
                std::string& name = cellOfLanguage(xml, sheet.declaredNames);
                xml.forEachChild("name", [&] { name = xml.readText(); });
            });
        } else if (xml.name() == "information") {
            xml.forEachChild("title", [&] { sheet.title = xml.readText(); });
        }
    });
    return sheet;
}

} // namespace cardmatch
