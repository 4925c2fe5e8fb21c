#include "measurements.h"
#include "zip_file.h"

#include <QFile>

#include <stdexcept>

namespace cardmatch {
namespace {

constexpr int fewListRows = 5'000;
constexpr int manyListRows = 50'000;

/// The pattern once for each row, with the row's number in place of %1.
QByteArray numberedRows(const QString& pattern, int rows) {
    QByteArray content;
    for (int row = 1; row <= rows; ++row) {
        content += pattern.arg(row).toUtf8();
    }
    return content;
}

void writeCsvList(const QString& path, int rows) {
    const QByteArray content = numberedRows("house %1,\"Häuschen %1, das\"\r\n", rows);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        throw std::runtime_error("The list could not be written to " + path.toStdString());
    }
}

void writeWorkbookList(const QString& path, int rows) {
    const QString row = "<row r='%1'><c r='A%1' t='inlineStr'><is><t>house %1</t></is></c>"
                        "<c r='B%1' t='inlineStr'><is><t>Häuschen %1</t></is></c></row>";
    ZipWriter zip(path);
    zip.add("xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='1' Target='sheet.xml'/></Relationships>", true);
    zip.add("xl/workbook.xml", "<workbook><sheets><sheet name='Words' id='1'/></sheets></workbook>",
            true);
    zip.add("xl/sheet.xml",
            "<worksheet><sheetData>" + numberedRows(row, rows) + "</sheetData></worksheet>", true);
    zip.finish();
}

void measureListFormat(const Bench& bench, const QString& suffix,
                       void (*write)(const QString&, int)) {
    const QTemporaryDir folder;
    const QString shortList = folder.filePath("short" + suffix);
    const QString longList = folder.filePath("long" + suffix);
    write(shortList, fewListRows);
    write(longList, manyListRows);

    Costs few;
    Costs many;
    for (int run = 0; run < bench.runs(); ++run) {
        few.runs.push_back(costOfRunning({CARD_MATCH_PROGRAM, {"check", shortList}}));
        many.runs.push_back(costOfRunning({CARD_MATCH_PROGRAM, {"check", longList}}));
    }
    const QString what = "`card-match check`, " + suffix + " of %1 rows, ";
    report(what.arg("5,000") + "fastest", few.fastestTime(), "ms");
    report(what.arg("50,000") + "fastest", many.fastestTime(), "ms",
           ratio(many.fastestTime(), few.fastestTime(), "a tenth of the rows"));
    report(what.arg("50,000") + "peak memory", many.medianMemory(), "MiB",
           ratio(many.medianMemory(), 300, "the 300 MiB allowed"));
}

} // namespace

void measureLists(Bench& bench) {
    measureListFormat(bench, ".csv", writeCsvList);
    measureListFormat(bench, ".xlsx", writeWorkbookList);
}

} // namespace cardmatch
