#include "sheet_choice.h"

#include "refusals.h"

namespace cardmatch {
namespace {

QStringList distinctNames(const std::vector<SheetOffer>& offers) {
    QStringList names;
    for (const SheetOffer& offer : offers) {
        QString name = excerpt(offer.name);
        while (name.isEmpty() || names.contains(name, Qt::CaseInsensitive)) {
            name = QString("%1 (%2)").arg(name, QString::number(names.size() + 1)).trimmed();
        }
        names.append(name);
    }
    return names;
}

} // namespace

Sheet chooseSheet(const std::vector<SheetOffer>& offers, const QString& source,
                  const ListOptions& options) {
    if (offers.size() > mostSheets) {
        throw tooComplexError(source);
    }
    const QStringList names = distinctNames(offers);
    if (options.sheet && !names.contains(*options.sheet, Qt::CaseInsensitive)) {
        throw ListOptionError(ListMessages::tr("%1 has no sheet “%2”. It has “%3”.")
                                  .arg(source, *options.sheet, names.join("”, “")));
    }
    Sheet chosen(source);
    QString chosenName;
    QStringList others = names;
    for (qsizetype index = 0; index < names.size() && chosen.fullRows() == 0; ++index) {
        if (options.sheet && options.sheet->compare(names[index], Qt::CaseInsensitive) != 0) {
            continue;
        }
        Sheet sheet = offers[index].read();
        if (sheet.isEmpty() && !options.sheet) {
            others.removeOne(names[index]);
        } else if (sheet.fullRows() > 0 || chosenName.isEmpty()) {
            chosen = std::move(sheet);
            chosenName = names[index];
        }
    }
    others.removeOne(chosenName);
    for (const QString& other : std::as_const(others)) {
        chosen.findings.skipped.push_back(
            {ListMessages::tr("sheet “%1”").arg(other),
             ListMessages::tr("Only the sheet “%1” is read. You can choose another (--sheet).")
                 .arg(chosenName)});
    }
    chosen.findings.sheetNames = names;
    if (names.size() > 1) {
        chosen.findings.used.sheet = chosenName;
    }
    return chosen;
}

} // namespace cardmatch
