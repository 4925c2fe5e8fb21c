#include "command_run.h"
#include "subcommands.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <fstream>

namespace cardmatch {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

CommandRun runLine(const QString& line, const std::string& input = {}) {
    return CommandRun(line.split(' '), input);
}

QJsonObject simulated(const QString& options, const QString& deal = "1") {
    return runLine("simulate --json --deal " + deal + ' ' + options).json();
}

void expectRefused(const CommandRun& run, const std::string& cause, int status = 2) {
    EXPECT_EQ(run.status, status) << cause;
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(run.out, "");
}

TEST(SolveCommand, PrintsGuessesOrMargin) {
    EXPECT_NEAR(runLine("solve --json").json()["guesses"].toDouble(), 39.917183, 1e-6);
    EXPECT_NEAR(runLine("solve --game pinochle --seats 2 --json").json()["margin"].toDouble(),
                -0.010487, 1e-6);
    EXPECT_THAT(runLine("solve --pairs 4").out, HasSubstr("5.371429 guesses"));
    expectRefused(runLine("solve --seats 3"), "from 1 to 2");
}

TEST(SimulateCommand, EachLevelBeatsTheOneBelow) {
    for (const QString pair : {"easy,random", "medium,easy", "hard,medium", "greedy,hard"}) {
        const QJsonArray wins = simulated("--games 400 --players " + pair)["wins"].toArray();
        EXPECT_GT(wins[0].toInt(), 2 * wins[1].toInt()) << pair.toStdString();
    }
}

double meanGuesses(const QString& options, const QString& deal = "1") {
    return simulated(options, deal)["mean_guesses"].toDouble();
}

TEST(SimulateCommand, SoloAveragesAreNearTheExactOnes) {
    EXPECT_NEAR(meanGuesses("--players perfect --games 1000"), 39.917183, 0.15);
    EXPECT_NEAR(meanGuesses("--players greedy --games 1000"), 41.699799, 0.15);
    EXPECT_NEAR(meanGuesses("--players random --games 2000 --pairs 4"), 172.0 / 21, 0.3);
    EXPECT_NEAR(meanGuesses("--players random --games 1000 --pairs 4 --game pinochle"), 16, 0.8);
}

TEST(SimulateCommand, EasyNeedsTwiceTheGuessesOfPar) {
    EXPECT_GT(meanGuesses("--players easy --games 100"), 2 * 39.917183);
}

TEST(SimulateCommand, PerfectBeatsGreedy) {
    EXPECT_NEAR(simulated("--players perfect,greedy --games 1000").value("wins")[0].toInt(), 620,
                45);
}

TEST(SimulateCommand, InACrowdPerfectBeatsHard) {
    const QJsonArray wins = simulated("--players perfect,hard,hard --games 300")["wins"].toArray();
    EXPECT_GT(wins[0].toInt(), std::max(wins[1].toInt(), wins[2].toInt()));
}

TEST(SimulateCommand, RepeatsExactlyAndCountsEveryGame) {
    const QString options = "--players easy,hard,perfect,random,medium,greedy --games 30 --pairs 6";
    const QJsonObject result = simulated(options);
    EXPECT_EQ(result, simulated(options));
    int counted = result["draws"].toInt();
    for (const auto& wins : result["wins"].toArray()) {
        counted += wins.toInt();
    }
    EXPECT_EQ(counted, 30);
}

TEST(SimulateCommand, PlayersStartInTurn) {
    // Whoever starts takes both pairs of one rank.
    EXPECT_EQ(simulated("--pairs 2 --players easy,easy,easy --games 7")["wins"].toArray(),
              (QJsonArray{3, 2, 2}));
    EXPECT_EQ(simulated("--pairs 2 --players easy,easy,easy,easy,easy --games 7")["wins"].toArray(),
              (QJsonArray{2, 2, 1, 1, 1}));
}

TEST(SimulateCommand, DealOneFollowsTheHighest) {
    const QString options = "--players random --games ";
    EXPECT_EQ(2 * meanGuesses(options + '2', "4294967295"),
              meanGuesses(options + '1', "4294967295") + meanGuesses(options + '1', "1"));
}

TEST(SimulateCommand, RefusesWrongUsage) {
    expectRefused(runLine("simulate --games 1"), "--players is missing");
    expectRefused(runLine("simulate --players easy"), "--games is missing");
    expectRefused(runLine("simulate --players easy --games 0"), "--games takes");
    expectRefused(runLine("simulate --players easy,human --games 1"), "a human cannot");
}

std::string progressOf(Time tick, bool onTerminal) {
    const Command command = simulateCommand([tick, now = Time()]() mutable { return now += tick; });
    QCommandLineParser parser;
    parser.addOptions(command.options);
    EXPECT_TRUE(parser.parse({"card-match", "--players", "greedy", "--games", "5"}));
    std::stringstream out;
    std::ostringstream err;
    command.run(parser, {out, out, err, onTerminal});
    return err.str();
}

TEST(SimulateCommand, ShowsProgressOnlyOnATerminalWhenItRunsLong) {
    EXPECT_THAT(progressOf(Time(600), true), AllOf(HasSubstr("\r3 of 5 games"), EndsWith(" \r")));
    EXPECT_EQ(progressOf(Time(1), true), "");
    EXPECT_EQ(progressOf(Time(600), false), "");
}

// Four cards of one rank, so any two match.
const QString reviewTwoPairs = "review --pairs 2 --deal 1 ";

TEST(ReviewCommand, SplitsAGame) {
    const Deal deal = Record::dealt({.source = pinochleRules(), .pairs = 2}).deal;
    std::array<std::vector<std::string>, 2> places;
    for (Place place = 0; place < 4; ++place) {
        places.at(deal.cards[place].key)
            .push_back(std::to_string(place / 2 + 1) + ',' + std::to_string(place % 2 + 1) + '\n');
    }
    const std::string miss = places[0][0] + places[1][0];
    const std::string flips =
        miss + miss + places[0][1] + places[0][0] + places[1][1] + places[1][0];
    const QJsonObject split = runLine(reviewTwoPairs + "--game pinochle --json -", flips).json();
    EXPECT_EQ(split["guesses"].toInt(), 4);
    EXPECT_NEAR(split["par"].toDouble(), 8.0 / 3, 1e-9);
    EXPECT_NEAR(split["mistakes"].toDouble(), 1, 1e-9);
    EXPECT_NEAR(split["luck"].toDouble(), -1.0 / 3, 1e-9);
    EXPECT_THAT(runLine(reviewTwoPairs + "--game pinochle -", flips).out,
                AllOf(HasSubstr("Mistakes: 1.00"), HasSubstr("seen 1 guess earlier")));
}

TEST(ReviewCommand, ReadsAFile) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("flips.txt");
    expectRefused(runLine(reviewTwoPairs + path), "there is no file", 1);
    expectRefused(runLine(reviewTwoPairs + folder.path()), "could not be read", 1);
    std::ofstream(path.toStdString()) << "\xEF\xBB\xBF"
                                      << "1,1\t1,2\r\n2,1  2,2\r\n";
    EXPECT_THAT(runLine(reviewTwoPairs + path).out, HasSubstr("Guesses: 2"));
}

TEST(ReviewCommand, RefusesABadFlipWithItsPositionAndTheReason) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1,1 1;2", "flip 2 ('1;2') is not a place"},
        {"\x1b", "flip 1 ('?') is not a place"},
        {"0,1", "flip 1 ('0,1') is off the board"},
        {"1,3", "flip 1 ('1,3') is off the board"},
        {"1,99999999999", "is off the board"},
        {"1,1 1,1", "flip 2 ('1,1') turns the card that is already up"},
        {"1,1 1,2 1,1", "flip 3 ('1,1') turns a card that is already matched"},
        {"1,1 1,2 2,1 2,2 1,1", "flip 5 ('1,1') comes after the last pair"},
        {"1,1 1,2 2,1", "flip 4 is missing: the game is not finished"},
        {"", "flip 1 is missing"}};
    for (const auto& [flips, cause] : cases) {
        expectRefused(runLine(reviewTwoPairs + '-', flips), cause);
    }
    expectRefused(runLine("review -", "1,1"), "--deal is missing");
}

TEST(ReviewCommand, ItsHelpSaysHowToWriteFlips) {
    EXPECT_THAT(runLine("review --help").out, HasSubstr("ROW,COLUMN"));
}

TEST(Simulate, AHelperMakesAnUnevenGameFair) {
    for (const QString players : {"easy+help,medium", "easy+help,hard", "medium+help,hard"}) {
        for (const QString pairs : {"6", "12", "18"}) {
            const QJsonValue json = CommandRun({"simulate", "--players", players, "--pairs", pairs,
                                                "--games", "300", "--deal", "1", "--json"})
                                        .json();
            const double share = (json["wins"][0].toDouble() + json["draws"].toDouble() / 2) / 300;
            EXPECT_THAT(share, testing::AllOf(testing::Ge(0.30), testing::Le(0.65)))
                << players.toStdString() << ' ' << pairs.toStdString();
        }
    }
}

} // namespace
} // namespace cardmatch
