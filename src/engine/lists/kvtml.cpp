#include "formats.h"

namespace cardmatch {
namespace {

void readTranslation(MarkupReader& xml, ReadSide& cell) {
    const auto readFile = [&] { return replaced(xml.readText(), "file:", ""); };
    xml.forEachChild({{"text", [&] { cell.source = xml.readText(); }},
                      {"image", [&] { cell.files.picture = readFile(); }},
                      {"sound", [&] { cell.files.sound = readFile(); }}});
}

// Version 1 has an original and its translations.
std::vector<ReadSide> readEntry(MarkupReader& xml) {
    std::vector<ReadSide> cells;
    xml.forEachChild(
        {{"translation", [&] { readTranslation(xml, cellAt(xml.number("id"), cells)); }},
         {"o t", [&] { cellAt(std::ssize(cells), cells).source = xml.readText(); }}});
    return cells;
}

} // namespace

Sheet readKvtml(MarkupReader xml, ListJob& job) {
    Sheet sheet(job);
    sheet.mayHaveHeader = false;
    sheet.title = xml.attribute("title");
    int number = 0;
    const auto addEntry = [&] { sheet.addMixed(++number, readEntry(xml)); };
    const auto readTitle = [&] {
        sheet.title = xml.name() == "title" ? xml.readText() : sheet.title;
    };
    const auto readLanguage = [&] {
        std::string& name = cellAt(xml.number("id"), sheet.declaredNames);
        xml.forEachChild({{"name", [&] { name = xml.readText(); }}});
    };
    xml.forEachChild({{"e", addEntry},
                      {"entries", [&] { xml.forEachChild(addEntry); }},
                      {"identifiers", [&] { xml.forEachChild(readLanguage); }},
                      {"information", [&] { xml.forEachChild(readTitle); }}});
    return sheet;
}

} // namespace cardmatch
