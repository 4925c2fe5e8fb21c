#include "history_csv.h"

#include <algorithm>

namespace cardmatch {

QByteArray historyCsv(const GameHistory& history) {
    const auto yesOrNo = [](bool value) { return QString(value ? "yes" : "no"); };
    QByteArray csv = "finished,game,pairs,deal,guesses,seconds,replay,helped\r\n";
    for (const GameSummary& game : history.games) {
        QStringList cells{
            game.when.toUTC().toString(Qt::ISODate),
            QString::fromStdString(game.setup.game),
            QString::number(game.setup.pairCount()),
            QString::number(game.setup.dealNumber),
            QString::number(game.guesses),
            QString::number(std::chrono::duration<double>(game.duration).count(), 'f', 1),
            yesOrNo(game.repeated),
            yesOrNo(game.helped)};
        std::ranges::transform(cells, cells.begin(), csvCell);
        csv.append(cells.join(',').toUtf8()).append("\r\n");
    }
    return csv;
}

QString csvCell(QString text) {
    const auto isOneOf = [](QStringView characters) {
        return [characters](QChar character) { return characters.contains(character); };
    };
    if (std::ranges::any_of(text.trimmed().left(1), isOneOf(u"=+-@"))) {
        text.prepend('\'');
    }
    if (std::ranges::any_of(std::as_const(text), isOneOf(u",;\"\t\r\n"))) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

} // namespace cardmatch
