#include "class_report.h"

#include "history_csv.h"
#include "sides.h"

namespace cardmatch {

ClassReport ClassReport::of(const ResultFiles& files) {
    ClassReport report{ClassTable::of(files.results(), plainText), files.skipped()};
    for (const auto& [index, cause, name] : report.table.leftOut) {
        const QString reason = cause == LeftOut::Cause::OtherDeck
                                   ? tr("It is of another deck, “%1”.")
                                   : tr("Its rounds were already handed in by %1.");
        report.skipped.push_back({files.whereIs(index), reason.arg(QString::fromStdString(name))});
    }
    return report;
}

QByteArray ClassReport::csv(LocalDay today) const {
    QStringList headings{"first", "second", "missed by", "right", "wrong"};
    for (const Pupil& pupil : table.pupils) {
        const QString name = QString::fromStdString(pupil.name);
        headings << name + " right" << name + " wrong" << name + " state";
    }
    // Without a byte order mark, Excel does not take it for UTF-8.
    QByteArray csv = QByteArray("\xEF\xBB\xBF").append(csvLine(headings));
    for (const ClassWord& word : table.words) {
        QStringList cells{QString::fromStdString(word.pair.first.name()),
                          QString::fromStdString(word.pair.second.name()),
                          QString::number(word.missedBy), QString::number(word.right),
                          QString::number(word.wrong)};
        for (const Pupil& pupil : table.pupils) {
            const WordProgress& own = pupil.progress.of(word.identity);
            cells << QString::number(own.right) << QString::number(own.wrong)
                  << stateKey(own.stateOn(today));
        }
        csv.append(csvLine(cells));
    }
    return csv;
}

QString stateKey(WordState state) {
    constexpr std::array keys{"new", "seen", "missed", "due", "known"};
    return keys.at(static_cast<std::size_t>(state));
}

} // namespace cardmatch
