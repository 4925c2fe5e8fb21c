#include "labelled_text.h"

#include "heading.h"

#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

struct LabelledLine {
    QString label; ///< In lower case. Empty if the line has none.
    QString text;
};

LabelledLine labelledLine(const QString& row) {
    static const QRegularExpression label(R"(^\s*+(\p{L}{1,20}+) ?\d*+(?::\s|:$|：))");
    const QRegularExpressionMatch match = label.match(row);
    return {match.captured(1).toLower(), match.hasMatch() ? row.mid(match.capturedEnd()) : row};
}

QStringList labelsOf(const QStringList& rows) {
    QStringList labels;
    for (const QString& row : rows) {
        labels.append(labelledLine(row).label);
    }
    labels.removeAll(QString());
    return labels;
}

/// The two commonest labels, in the order of the sides. There may be fewer.
QStringList sideLabelsAmong(const QStringList& labels) {
    QStringList sides = labels;
    sides.removeDuplicates();
    std::ranges::stable_sort(sides, std::greater(),
                             [&](const QString& label) { return labels.count(label); });
    sides = sides.mid(0, 2);
    std::ranges::sort(sides, {}, [&](const QString& label) { return labels.indexOf(label); });
    return sides;
}

/// An empty line, a rule, or the word with which note programs close a card.
bool endsCard(const QString& row) {
    return row.isEmpty() || row == u"END" || row.startsWith(u"---");
}

} // namespace

bool hasLabelledSides(const QStringList& rows) {
    QStringList labels = labelsOf(rows);
    const QStringList sides = sideLabelsAmong(labels);
    const qsizetype others =
        labels.removeIf([&](const QString& label) { return !sides.contains(label); });
    const auto turns = std::ranges::unique(labels).begin() - labels.begin();
    const bool areNames =
        sides.size() == 2 && (sides.join(QString()).size() == 2 || namesColumns(sides));
    return areNames && turns >= 4 && 10 * turns >= 9 * labels.size() && others < turns &&
           6 * turns >= rows.size();
}

void readLabelledText(RowCursor cursor, Sheet& sheet) {
    const QStringList sides = sideLabelsAmong(labelsOf(sampleRows(cursor)));
    SheetRow open;
    const auto close = [&] { sheet.add(open.number, std::exchange(open.cells, {})); };
    while (!cursor.atEnd()) {
        const QString row = trimmedCell(cursor.take()).toString();
        const LabelledLine line = labelledLine(row);
        const qsizetype side = sides.indexOf(line.label);
        if (side == 0 || (open.cells.size() == 2 && endsCard(row))) {
            close();
        }
        if (side == 0) {
            open = {cursor.number(), {line.text}};
        } else if (side == 1 && open.cells.size() == 1) {
            open.cells.append(line.text);
        } else if (!open.cells.isEmpty()) {
            open.cells.last() += u'\n' + row;
        } else if (!row.isEmpty()) {
            sheet.add(cursor.number(), {row},
                      ListMessages::tr("“%1” is outside the labelled sides.").arg(excerpt(row)));
        }
    }
    close();
}

} // namespace cardmatch
