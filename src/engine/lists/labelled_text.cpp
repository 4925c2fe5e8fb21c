#include "labelled_text.h"

#include "heading.h"
#include "list_host.h"

namespace cardmatch {
namespace {

/// The label in lower case, if the line has one, and the rest.
std::pair<std::string, std::string> labelAndText(const std::string& row) {
    const auto match = firstMatch(row, R"(^\s*(\p{L}{1,20}) ?\d*(?::\s|:$|：))");
    return {match ? listHost().plain(match->groups[1]) : "", row.substr(match ? match->end() : 0)};
}

Texts labelsOf(const Texts& rows) {
    Texts labels;
    for (const std::string& row : rows) {
        labels.push_back(labelAndText(row).first);
    }
    std::erase(labels, "");
    return labels;
}

/// The two commonest labels, in the order of the sides. There may be fewer.
Texts sideLabelsAmong(const Texts& labels) {
    Texts sides;
    std::ranges::copy_if(labels, std::back_inserter(sides),
                         [&](const std::string& label) { return !holds(sides, label); });
    std::ranges::stable_sort(sides, std::greater(), [&](const std::string& label) {
        return std::ranges::count(labels, label);
    });
    sides.resize(std::min<std::size_t>(sides.size(), 2));
    std::ranges::sort(sides, {},
                      [&](const std::string& label) { return std::ranges::find(labels, label); });
    return sides;
}

/// A rule, the word with which note programs close a card, or an empty line after some answer.
bool endsCard(const std::string& row, const std::string& answer) {
    return (row.empty() && !trimmed(answer).empty()) || row == "END" || row.starts_with("---");
}

} // namespace

bool hasLabelledSides(const Texts& rows) {
    Texts labels = labelsOf(rows);
    const Texts sides = sideLabelsAmong(labels);
    const std::size_t others =
        std::erase_if(labels, [&](const std::string& label) { return !holds(sides, label); });
    const std::size_t turns = std::ranges::unique(labels).begin() - labels.begin();
    const bool areNames =
        sides.size() == 2 && (lengthOf(sides[0] + sides[1]) == 2 || namesColumns(sides));
    return areNames && turns >= 4 && 10 * turns >= 9 * labels.size() && others < turns &&
           6 * turns >= rows.size();
}

void readLabelledText(RowCursor cursor, Sheet& sheet) {
    const Texts sides = sideLabelsAmong(labelsOf(cursor.sample()));
    SheetRow open;
    const auto close = [&] { sheet.add(open.number, std::exchange(open.cells, {})); };
    while (!cursor.atEnd() && !sheet.job().refusal) {
        const std::string row(trimmed(cursor.take()));
        const auto [label, text] = labelAndText(row);
        const auto isSide = [&, &label = label](int side) {
            return !label.empty() && label == valueAt(sides, side);
        };
        if (isSide(0) || (open.cells.size() == 2 && endsCard(row, open.cells[1]))) {
            close();
        }
        if (isSide(0)) {
            open = {cursor.number(), {text}};
        } else if (isSide(1) && open.cells.size() == 1) {
            open.cells.push_back(text);
        } else if (!open.cells.empty()) {
            open.cells.back() += '\n' + row;
        } else {
            sheet.add(cursor.number(), {row}, Skip::Kind::Unlabelled);
        }
    }
    close();
}

} // namespace cardmatch
