#include "columns.h"

namespace cardmatch {
namespace {

/// How well a column would serve as a side, from worst to best.
enum class Fitness {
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
    int filled = 0;
    int distinct = 0;
    int numbers = 0;
    int steps = 0;     ///< Whole numbers that are one more than the one above.
    int repeats = 0;   ///< Cells that equal the one above.
    int notations = 0; ///< Addresses and pronunciations.
    Fitness fitness = Fitness::Plain;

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

bool isNotation(std::string_view cell) {
    constexpr auto notation =
        R"(^(?:[a-z]+://|www\.)\S+$|^[^\s@]+@[A-Za-z0-9-]+\.\S+$|^/.+/$|^\[[^\]]+\]$|[ˈˌː])";
    return cell.size() <= longestCardText && cell.find_first_of("/.[\xCB") < cell.size() &&
           matches(cell, notation);
}

/// Judges by rows spread over the whole list.
ColumnProfile profileOf(SheetRows body, int index) {
    constexpr std::size_t run = 50;
    constexpr std::size_t enoughRows = 2000;
    const std::size_t everyNthRun = body.size() / enoughRows + 1;
    ColumnProfile profile{.index = index, .content = contentOfColumn(body, index)};
    std::set<std::string_view> values;
    std::string_view above;
    std::int64_t numberAbove = -2;
    for (std::size_t position = 0; position < body.size(); ++position) {
        const SheetRow& row = body[position];
        if (position / run % everyNthRun != 0 || !row.has(index)) {
            continue;
        }
        // The same question beside different pictures makes different cards.
        const std::string& picture = valueAt(row.files, index).picture;
        const std::string_view cell = picture.empty() ? row.cell(index) : picture;
        const bool dotted = cell.ends_with('.') || cell.ends_with(')');
        const std::optional<int> number =
            wholeNumberOf(cell.substr(0, cell.size() - (dotted ? 1 : 0)));
        ++profile.filled;
        profile.numbers += number ? 1 : 0;
        profile.steps += number == numberAbove + 1 ? 1 : 0;
        profile.repeats += cell == above ? 1 : 0;
        profile.notations += isNotation(cell) ? 1 : 0;
        values.insert(cell);
        above = cell;
        numberAbove = number.value_or(-2);
    }
    profile.distinct = static_cast<int>(values.size());
    return profile;
}

Fitness fitnessOf(const ColumnProfile& column, const std::vector<ColumnProfile>& all,
                  const std::string& name) {
    if (column.filled == 0) {
        return Fitness::Empty;
    }
    const std::optional<ColumnName> known = recognizeColumnName(name);
    const bool isSparse =
        3 * column.filled < std::ranges::max(all, {}, &ColumnProfile::filled).filled;
    const bool isUnfit = column.hasFewValues() || 2 * column.notations > column.filled;
    if (column.content == ColumnContent::Sounds && !isSparse && !isUnfit) {
        return Fitness::Sounds;
    }
    // "Key" goes with "Value". Among more columns it names a record's id.
    const bool isId = known && known->meaning == "key" && all.size() > 2;
    if (known && known->kind != ColumnName::Kind::Spare && !isId) {
        return isSparse || isUnfit ? Fitness::Doubtful : Fitness::Named;
    }
    if (isSparse) {
        return Fitness::Sparse;
    }
    // Where all columns are numbers, one that counts up is as likely to be a side.
    const bool besideWords = std::ranges::any_of(all, &ColumnProfile::hasWords);
    if (isUnfit || (besideWords && column.countsRows())) {
        return Fitness::Unfit;
    }
    if (known) {
        return Fitness::Spare;
    }
    return besideWords && column.isNumeric() ? Fitness::Doubtful : Fitness::Plain;
}

/// Those of the wanted columns that could be a side, the best first.
std::vector<ColumnProfile> usableAmong(const std::vector<ColumnProfile>& columns,
                                       const std::vector<int>& wanted) {
    std::vector<ColumnProfile> usable;
    for (const int index : wanted) {
        const auto column = std::ranges::find(columns, index, &ColumnProfile::index);
        if (column != columns.end() && column->fitness > Fitness::Unfit) {
            usable.push_back(*column);
        }
    }
    std::ranges::stable_sort(usable, std::greater(), &ColumnProfile::fitness);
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
        return rival.fitness >= Fitness::Spare && rival.filled > chosen.filled * 5 / 4 + 2;
    };
    const Fitness next = rivals.empty() ? Fitness::Empty : rivals.front().fitness;
    return next == Fitness::Empty ||
           (next < chosen.fitness && next != Fitness::Doubtful &&
            chosen.fitness != Fitness::Spare && std::ranges::none_of(rivals, isMuchFuller));
}

} // namespace

ListColumns chooseColumns(const Sheet& sheet, SheetRows body, ReadingNotes& notes) {
    const Texts& names = notes.columnNames;
    const auto chosen = [&](int first, int second, bool isClear) {
        if (!isClear) {
            notes.doubt(Doubt::columns, {std::to_string(first + 1), std::to_string(second + 1)});
        }
        return ListColumns{first + 1, second + 1};
    };
    std::vector<ColumnProfile> columns;
    for (int index = 0; index < std::ssize(names); ++index) {
        if (!sheet.bookkeeping.contains(index)) {
            columns.push_back(profileOf(body, index));
        }
    }
    if (columns.size() < 2) {
        const int only = columns.empty() ? 1 : columns[0].index + 1;
        return {only, std::max(only, static_cast<int>(names.size())) + 1};
    }
    for (ColumnProfile& column : columns) {
        column.fitness = fitnessOf(column, columns, names[column.index]);
    }
    const std::vector<ColumnProfile> questions = usableAmong(columns, sheet.questionColumns);
    const std::vector<ColumnProfile> answers = usableAmong(columns, sheet.answerColumns);
    if (!questions.empty() && !answers.empty()) {
        return chosen(questions[0].index, answers[0].index,
                      leads(questions, 0) && leads(answers, 0));
    }
    // That only one name is known says nothing against the others.
    if (std::ranges::count(columns, Fitness::Named, &ColumnProfile::fitness) == 1) {
        std::ranges::find(columns, Fitness::Named, &ColumnProfile::fitness)->fitness =
            Fitness::Plain;
    }
    std::ranges::stable_sort(columns, std::greater(), &ColumnProfile::fitness);
    const auto [first, second] = std::minmax(columns[0].index, columns[1].index);
    return chosen(first, second, leads(columns, 1));
}

} // namespace cardmatch
