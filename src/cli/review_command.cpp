#include "game.h"
#include "game_options.h"
#include "record.h"
#include "review.h"
#include "subcommands.h"

#include <QRegularExpression>

#include <fstream>
#include <iomanip>

namespace cardmatch {
namespace {

/// A place as it is typed.
QString notationOf(Place place, const Grid& grid) {
    const Cell cell = grid.cellOf(place);
    return QString("%1,%2").arg(QString::number(cell.row + 1), QString::number(cell.column + 1));
}

[[noreturn]] void refuseFlip(std::size_t number, QString word, const QString& reason) {
    static const QRegularExpression unprintable("\\p{C}");
    throwWrongUsage(QString("flip %1 ('%2') %3")
                        .arg(QString::number(number), word.replace(unprintable, "?"), reason));
}

/// The place of the next flip, which the game must allow.
Place readFlip(const QString& word, std::size_t number, const Table& table) {
    static const QRegularExpression notation("^([0-9]+),([0-9]+)$");
    const QRegularExpressionMatch parts = notation.match(word);
    if (!parts.hasMatch()) {
        refuseFlip(number, word, "is not a place. Write ROW,COLUMN with no space, such as 2,5.");
    }
    if (table.isOver()) {
        refuseFlip(number, word, "comes after the last pair was matched. End the list before it.");
    }
    // A number too large for an int is read as 0, which is off the board too.
    const Cell cell{parts.captured(1).toInt() - 1, parts.captured(2).toInt() - 1};
    const auto place = table.grid.placeAt(cell);
    if (!place) {
        const int row = table.grid.cellOf(table.grid.nearestTo(cell)).row;
        refuseFlip(number, word,
                   QString("is off the board. Rows run from 1 to %1, and columns from 1 to %2.")
                       .arg(QString::number(table.grid.rows()),
                            QString::number(table.grid.columnsIn(row))));
    }
    if (table.spots[*place].status == Status::Open) {
        refuseFlip(number, word, "turns the card that is already up. A guess needs two places.");
    }
    if (!table.isFaceDown(*place)) {
        refuseFlip(number, word,
                   "turns a card that is already matched. Check the list, the game and the deal.");
    }
    return *place;
}

std::vector<Turned> readFlips(std::istream& in, const QString& path, Game game) {
    constexpr int longestWord = 40; // So that an endless word is refused, not stored.
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::vector<Turned> flips;
    for (std::string word; in >> std::setw(longestWord) >> word;) {
        if (word.starts_with(byteOrderMark)) {
            word.erase(0, byteOrderMark.size());
        }
        if (!word.empty()) {
            const Place place =
                readFlip(QString::fromStdString(word), flips.size() + 1, game.table());
            flips.push_back(*findEvent<Turned>(game.flip(place)));
            game.turnBack();
        }
    }
    if (in.bad()) {
        throw FileError(QString("'%1' could not be read. Check that it is a text file.").arg(path));
    }
    if (const Table& table = game.table(); !table.isOver()) {
        throwWrongUsage(QString("flip %1 is missing: the game is not finished, with %2 of %3 pairs "
                                "matched. Give every flip, and check the game and the deal.")
                            .arg(QString::number(flips.size() + 1), QString::number(table.matches),
                                 QString::number(table.pairs())));
    }
    return flips;
}

std::ifstream openFlips(const QString& path) {
    if (isSpecialFile(path)) {
        throw FileError(
            QString("'%1' is a pipe or a device, not a plain file. Give - to read standard input.")
                .arg(path));
    }
    std::ifstream file(QFile::encodeName(path).toStdString());
    if (!file) {
        const QString problem = QFileInfo::exists(path)
                                    ? "'%1' could not be opened. Check its permissions."
                                    : "there is no file '%1'. Give - to read standard input.";
        throw FileError(problem.arg(path));
    }
    return file;
}

QString inGuesses(double amount) {
    return QString::number(amount, 'f', 2);
}

QString explanationOf(const Slip& slip, const Grid& grid) {
    const QString better = notationOf(slip.better.place, grid);
    const QString when = slip.guessesAgo == 1 ? QString("1 guess earlier")
                                              : QString("%1 guesses earlier").arg(slip.guessesAgo);
    switch (slip.kind) {
    case SlipKind::ForgotPartner:
        return QString("the open card's partner was seen at %1, %2.").arg(better, when);
    case SlipKind::ForgotPair:
        return QString("a pair was known, with one card seen at %1, %2.").arg(better, when);
    case SlipKind::ForgotCard:
        return QString("this card was seen %1; %2 was better.").arg(when, better);
    case SlipKind::EarlyMatch:
        break;
    }
    return QString("this pair was worth more later; %1 was better.").arg(better);
}

void printReview(const Review& review, const Grid& grid, const Console& console) {
    console.printLine(QString("Guesses: %1").arg(review.guesses));
    console.printLine("Par: " + inGuesses(review.par));
    console.printLine("Mistakes: " + inGuesses(review.mistakes));
    console.printLine("Luck: " + inGuesses(review.luck));
    for (const ReviewStep& step : review.steps) {
        if (step.slip) {
            console.printLine(QString("Guess %1, at %2, cost %3 (%4): %5")
                                  .arg(QString::number(step.guess),
                                       notationOf(step.turned.place, grid), inGuesses(step.cost),
                                       step.slip->isForgetting() ? "forgetting" : "strategy",
                                       explanationOf(*step.slip, grid)));
        }
    }
}

QJsonObject jsonOf(const Review& review, const Grid& grid) {
    QJsonArray slips;
    for (const ReviewStep& step : review.steps) {
        if (step.slip) {
            slips.append(QJsonObject{{"guess", step.guess},
                                     {"turned", notationOf(step.turned.place, grid)},
                                     {"better", notationOf(step.slip->better.place, grid)},
                                     {"cost", step.cost},
                                     {"forgetting", step.slip->isForgetting()}});
        }
    }
    return {{"guesses", review.guesses},
            {"par", review.par},
            {"mistakes", review.mistakes},
            {"luck", review.luck},
            {"slips", slips}};
}

void runReview(const QCommandLineParser& parser, const Console& console) {
    const Game game(Record::dealt(readGame(parser, console).setup).deal);
    const QString path = parser.positionalArguments().constFirst();
    std::ifstream file = path == "-" ? std::ifstream() : openFlips(path);
    if (!parser.isSet("deal")) {
        throwWrongUsage("--deal is missing. Give the number of the deal that was played.");
    }
    const std::vector<Turned> flips = readFlips(file.is_open() ? file : console.in, path, game);
    SolverCache solvers;
    const Review review = reviewGame(game.table(), flips, solvers);
    if (parser.isSet(jsonOption())) {
        console.printJson(jsonOf(review, game.table().grid));
    } else {
        printReview(review, game.table().grid, console);
    }
}

} // namespace

Command reviewCommand() {
    QList<QCommandLineOption> options = gameOptions();
    for (QCommandLineOption& option : options) {
        if (option.names().contains("deal")) {
            option.setDescription("The deal that was played. It must be given.");
        }
    }
    return {.name = "review",
            .summary = "Split a solo game into par, mistakes and luck.",
            .details =
                "FILE lists every flip as ROW,COLUMN, counted from 1, with white space between.\n"
                "Give - to read standard input.",
            .options = options << jsonOption(),
            .operands = {"FILE"},
            .run = runReview};
}

} // namespace cardmatch
