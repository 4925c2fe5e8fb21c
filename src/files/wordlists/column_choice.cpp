#include "column_choice.h"

#include "column_names.h"
#include "file_columns.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cardmatch {
namespace {

/// How well a column would serve as a side, from worst to best.
enum class Promise {
    Empty,
    Sparse,
    Unfit,    ///< Its cells cannot make a good game.
    Sounds,   ///< They can join a side of words or pictures.
    Spare,    ///< It is named like "Notes".
    Doubtful, ///< It may be meant as a side, such as years beside two columns of words.
    Plain,
    Named
};

struct ColumnProfile {
    int index = 0;
    ColumnContent content = ColumnContent::Text;
    qsizetype filled = 0;
    qsizetype distinct = 0;
    qsizetype numbers = 0;
    qsizetype steps = 0;     ///< Whole numbers that are one more than the one above.
    qsizetype repeats = 0;   ///< Cells that equal the one above.
    qsizetype notations = 0; ///< Addresses and pronunciations.
    Promise promise = Promise::Plain;

    [[nodiscard]] bool isNumeric() const { return 10 * numbers >= 9 * filled; }
    [[nodiscard]] bool countsRows() const {
        return filled >= 2 && isNumeric() && 2 * steps >= filled - 1;
    }
    [[nodiscard]] bool hasWords() const { return 2 * numbers < filled; }
    [[nodiscard]] bool hasFewValues() const {
        const bool labelsGroups = filled >= 2 && 3 * repeats >= 2 * (filled - 1);
        return labelsGroups || (filled >= 6 && 2 * distinct <= filled);
    }
};

bool isNotation(QStringView cell) {
    static const QRegularExpression notation(
        R"(^(?:\w++://|www\.)\S++$|^[^\s@]++@\w[\w-]*+\.\S++$|^/.+/$|^\[[^\]]++\]$|[ˈˌː])");
    return cell.size() <= longestCardText && cell.contains(notation);
}

/// Judges by rows spread over the whole list.
ColumnProfile profileOf(std::span<const SheetRow> body, int index) {
    constexpr std::size_t run = 50;
    constexpr std::size_t enoughRows = 2000;
    const std::size_t everyNthRun = body.size() / enoughRows + 1;
    ColumnProfile profile{.index = index, .content = contentOfColumn(body, index)};
    QSet<QStringView> values;
    QStringView above;
    qlonglong numberAbove = -2;
    for (std::size_t position = 0; position < body.size(); ++position) {
        const SheetRow& row = body[position];
        if (position / run % everyNthRun != 0 || !row.problem.isEmpty() ||
            index >= row.cells.size() || row.cells[index].isEmpty()) {
            continue;
        }
        // The same question beside different pictures makes different cards.
        const bool hasPicture = index < row.files.size() && !row.files[index].picture.isEmpty();
        const QStringView cell = hasPicture ? row.files[index].picture : row.cells[index];
        const bool dotted = cell.endsWith(u'.') || cell.endsWith(u')');
        bool isNumber = false;
        const int number = cell.chopped(dotted ? 1 : 0).toInt(&isNumber);
        ++profile.filled;
        profile.numbers += isNumber ? 1 : 0;
        profile.steps += isNumber && number == numberAbove + 1 ? 1 : 0;
        profile.repeats += cell == above ? 1 : 0;
        profile.notations += isNotation(cell) ? 1 : 0;
        values.insert(cell);
        above = cell;
        numberAbove = isNumber ? number : -2;
    }
    profile.distinct = values.size();
    return profile;
}

Promise promiseOf(const ColumnProfile& column, const std::vector<ColumnProfile>& all,
                  const QString& name) {
    if (column.filled == 0) {
        return Promise::Empty;
    }
    const std::optional<ColumnName> known = recognizeColumnName(name);
    const bool isSparse =
        3 * column.filled < std::ranges::max(all, {}, &ColumnProfile::filled).filled;
    const bool isUnfit = column.hasFewValues() || 2 * column.notations > column.filled;
    if (column.content == ColumnContent::Sounds && !isSparse && !isUnfit) {
        return Promise::Sounds;
    }
    // "Key" goes with "Value". Among more columns it names a record's id.
    const bool isId = known && known->meaning == u"key" && all.size() > 2;
    if (known && known->kind != ColumnName::Kind::Spare && !isId) {
        return isSparse || isUnfit ? Promise::Doubtful : Promise::Named;
    }
    if (isSparse) {
        return Promise::Sparse;
    }
    // Where all columns are numbers, one that counts up is as likely to be a side.
    const bool besideWords = std::ranges::any_of(all, &ColumnProfile::hasWords);
    if (isUnfit || (besideWords && column.countsRows())) {
        return Promise::Unfit;
    }
    if (known) {
        return Promise::Spare;
    }
    return besideWords && column.isNumeric() ? Promise::Doubtful : Promise::Plain;
}

/// Those of the wanted columns that could be a side, the best first.
std::vector<ColumnProfile> usableAmong(const std::vector<ColumnProfile>& columns,
                                       const QList<int>& wanted) {
    std::vector<ColumnProfile> usable;
    for (const int index : wanted) {
        const auto column = std::ranges::find(columns, index, &ColumnProfile::index);
        if (column != columns.end() && column->promise > Promise::Unfit) {
            usable.push_back(*column);
        }
    }
    std::ranges::stable_sort(usable, std::greater(), &ColumnProfile::promise);
    return usable;
}

/// Whether the column at this place in a ranking is clearly better than the next.
bool leads(const std::vector<ColumnProfile>& ranking, std::size_t place) {
    std::vector rivals(ranking.begin() + static_cast<std::ptrdiff_t>(place) + 1, ranking.end());
    // A single column of pictures is not lost: it joins a side.
    if (std::ranges::count(ranking, ColumnContent::Pictures, &ColumnProfile::content) == 1) {
        std::erase_if(rivals, [](const ColumnProfile& column) {
            return column.content == ColumnContent::Pictures;
        });
    }
    const ColumnProfile& chosen = ranking[place];
    const auto isMuchFuller = [&](const ColumnProfile& rival) {
        return rival.promise >= Promise::Spare && rival.filled > chosen.filled * 5 / 4 + 2;
    };
    const Promise next = rivals.empty() ? Promise::Empty : rivals.front().promise;
    return next == Promise::Empty ||
           (next < chosen.promise && next != Promise::Doubtful &&
            chosen.promise != Promise::Spare && std::ranges::none_of(rivals, isMuchFuller));
}

} // namespace

ColumnChoice chooseColumns(const Sheet& sheet, std::span<const SheetRow> body,
                           const QStringList& names) {
    std::vector<ColumnProfile> columns;
    for (int index = 0; index < names.size(); ++index) {
        if (!sheet.bookkeeping.contains(index)) {
            columns.push_back(profileOf(body, index));
        }
    }
    if (columns.size() < 2) {
        const int only = columns.empty() ? 1 : columns[0].index + 1;
        return {{only, std::max(only, static_cast<int>(names.size())) + 1}};
    }
    for (ColumnProfile& column : columns) {
        column.promise = promiseOf(column, columns, names[column.index]);
    }
    const std::vector<ColumnProfile> questions = usableAmong(columns, sheet.questionColumns);
    const std::vector<ColumnProfile> answers = usableAmong(columns, sheet.answerColumns);
    if (!questions.empty() && !answers.empty()) {
        return {{questions[0].index + 1, answers[0].index + 1},
                leads(questions, 0) && leads(answers, 0)};
    }
    // That only one name is known says nothing against the others.
    if (std::ranges::count(columns, Promise::Named, &ColumnProfile::promise) == 1) {
        std::ranges::find(columns, Promise::Named, &ColumnProfile::promise)->promise =
            Promise::Plain;
    }
    std::ranges::stable_sort(columns, std::greater(), &ColumnProfile::promise);
    const auto [first, second] = std::minmax(columns[0].index, columns[1].index);
    return {{first + 1, second + 1}, leads(columns, 1)};
}

} // namespace cardmatch
