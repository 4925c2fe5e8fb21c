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

/// The place of the next flip, which the game must allow.
Place readFlip(QString word, std::size_t number, const Table& table) {
    static const QRegularExpression notation("^([0-9]+),([0-9]+)$");
    static const QRegularExpression unprintable("\\p{C}");
    const QRegularExpressionMatch parts = notation.match(word);
    const auto require = [&](bool isAllowed, const QString& reason) {
        if (!isAllowed) {
            throwWrongUsage(
                QString("flip %1 ('%2') %3")
                    .arg(QString::number(number), word.replace(unprintable, "?"), reason));
        }
    };
    require(parts.hasMatch(), "is not a place. Write ROW,COLUMN with no space, such as 2,5.");
    require(!table.isOver(), "comes after the last pair was matched. End the list before it.");
    // A number too large for an int is read as 0, which is off the board too.
    const Cell cell{parts.captured(1).toInt() - 1, parts.captured(2).toInt() - 1};
    const auto place = table.grid.placeAt(cell);
    const int columns = table.grid.columnsIn(table.grid.cellOf(table.grid.nearestTo(cell)).row);
    require(place.has_value(),
            QString("is off the board. Rows run from 1 to %1, and columns from 1 to %2.")
                .arg(QString::number(table.grid.rows()), QString::number(columns)));
    require(table.spots[*place].status != Status::Open,
            "turns the card that is already up. A guess needs two places.");
    require(table.isFaceDown(*place),
            "turns a card that is already matched. Check the list, the game and the deal.");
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

void printReview(const Review& review, const Grid& grid, const QCommandLineParser& parser,
                 const Console& console) {
    QStringList lines{QString("Guesses: %1").arg(review.guesses), "Par: " + inGuesses(review.par),
                      "Mistakes: " + inGuesses(review.mistakes), "Luck: " + inGuesses(review.luck)};
    QJsonArray slips;
    for (const ReviewStep& step : review.steps) {
        if (step.slip) {
            const QString turned = notationOf(step.turned.place, grid);
            lines << QString("Guess %1, at %2, cost %3 (%4): %5")
                         .arg(QString::number(step.guess), turned, inGuesses(step.cost),
                              step.slip->isForgetting() ? "forgetting" : "strategy",
                              explanationOf(*step.slip, grid));
            slips << QJsonObject{{"guess", step.guess},
                                 {"turned", turned},
                                 {"better", notationOf(step.slip->better.place, grid)},
                                 {"cost", step.cost},
                                 {"forgetting", step.slip->isForgetting()}};
        }
    }
    const QJsonObject json{{"guesses", review.guesses},
                           {"par", review.par},
                           {"mistakes", review.mistakes},
                           {"luck", review.luck},
                           {"slips", slips}};
    console.print(parser, json, lines);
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
    printReview(reviewGame(game.table(), flips, solvers), game.table().grid, parser, console);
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
