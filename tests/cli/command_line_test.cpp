#include "atomic_file.h"
#include "command_run.h"

#include <QDir>
#include <QJsonArray>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QUrl>

#include <gmock/gmock.h>

#include <algorithm>

namespace cardmatch {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

TEST(CommandLine, NoArgumentsOpenTheClassicGame) {
    const CommandRun run({});
    ASSERT_TRUE(run.window);
    EXPECT_EQ(run.window->setup.source.gameName(), "classic");
    EXPECT_FALSE(run.window->missTime);
}

TEST(CommandLine, NoPrintedLineCanCommandATerminal) {
    std::stringstream stream;
    Console{stream, stream, stream}.printLine("a\x1b[2J\nb");
    EXPECT_EQ(stream.str(), "a?[2J b\n");
}

TEST(CommandLine, OptionsReachTheWindow) {
    const CommandRun run({"--game", "pinochle", "--deal=4294967295", "--delay", "0.3"});
    ASSERT_TRUE(run.window);
    EXPECT_EQ(run.window->setup.source.gameName(), "pinochle");
    EXPECT_EQ(run.window->setup.dealNumber, 4294967295U);
    EXPECT_EQ(run.window->missTime, Time(300));
}

TEST(CommandLine, TheWaysToPlayReachTheWindow) {
    const CommandRun run({"--simple", "--scan", "1.5"});
    ASSERT_TRUE(run.window);
    EXPECT_TRUE(run.window->isSimple);
    EXPECT_EQ(run.window->scanStep, Time(1500));
    for (const QString seconds : {"-1", "slow", "3601"}) {
        EXPECT_THAT(CommandRun({"--scan=" + seconds}).err, HasSubstr("--scan takes seconds"));
    }
}

TEST(CommandLine, PlayersReachTheWindow) {
    EXPECT_TRUE(CommandRun({"--deal=1"}).window.value().setup.isSolo());
    EXPECT_THAT(CommandRun({"--players", "human,easy"}).window.value().setup.players,
                testing::ElementsAre(Player{}, Player{Level::Easy}));
    for (const QString list : {"", "human,", "wizard", "easy,easy,easy,easy,easy,easy,easy"}) {
        EXPECT_EQ(CommandRun({"--players", list}).status, 2) << list.toStdString();
    }
}

TEST(CommandLine, OnlyAPlainStartDealsAsLastTime) {
    EXPECT_TRUE(CommandRun({}).window.value().dealsAsLastTime);
    EXPECT_TRUE(CommandRun({"--player", "Ann"}).window.value().dealsAsLastTime);
    for (const QString option : {"--game=classic", "--pairs=4", "--deal=1", "--players=human",
                                 "--delay=1", "--continue"}) {
        EXPECT_FALSE(CommandRun({option}).window.value().dealsAsLastTime) << option.toStdString();
    }
}

TEST(CommandLine, APlayerNeedsAName) {
    EXPECT_EQ(CommandRun({"--player", " Ann  Lee "}).window.value().player, "Ann Lee");
    for (const QString& name : {QString(), QString(" "), QString(25, 'a')}) {
        EXPECT_EQ(CommandRun({"--player", name}).status, 2);
    }
}

TEST(CommandLine, ContinueTakesNoBoard) {
    EXPECT_TRUE(CommandRun({"--continue", "--delay", "1"}).window.value().continueLatest);
    for (const QString option : {"--game=classic", "--pairs=4", "--deal=1", "--players=easy"}) {
        const CommandRun run({"--continue", option});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(option.section('=', 0, 0).toStdString()));
    }
}

TEST(CommandLine, HelpAndVersionOpenNoWindow) {
    for (const QString option : {"--help", "-h", "--version"}) {
        const CommandRun run({option});
        EXPECT_EQ(run.status, 0);
        EXPECT_THAT(run.out, HasSubstr("card-match"));
        EXPECT_FALSE(run.window);
    }
    EXPECT_THAT(CommandRun({"deal", "--help"}).out, HasSubstr("--json"));
}

TEST(CommandLine, WrongUsageIsOneLineThatNamesTheCause) {
    const QList<QStringList> mistakes{
        {"--game", "snap"}, {"--deal", "0"},     {"--deal", "4294967296"},
        {"--deal", "-1"},   {"--deal", "1.5"},   {"--delay", "-0.1"},
        {"--delay", "nan"}, {"--delay", "1e99"}, {"--delay", "3s"},
        {"--deal"},         {"--colour"},        {"shuffle"},
        {"deal", "extra"}};
    for (const QStringList& arguments : mistakes) {
        const CommandRun run(arguments);
        EXPECT_EQ(run.status, 2) << run.err;
        EXPECT_THAT(run.err, HasSubstr(QString(arguments.last()).remove("--").toStdString()));
        EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
        EXPECT_EQ(run.out, "");
        EXPECT_FALSE(run.window);
    }
}

class FileArguments : public testing::Test {
protected:
    FileArguments() { writeAtomically(list, "dog,perro\ncat,gato\n"); }

    [[nodiscard]] static QStringList opened(const QStringList& arguments) {
        return CommandRun(arguments).window.value_or(WindowOptions()).files;
    }

    QTemporaryDir folder;
    QString list = folder.filePath("año #1 100%.csv");
};

TEST_F(FileArguments, PathsAndUrlsGoToTheWindow) {
    const QString url = QUrl::fromLocalFile(list).toEncoded();
    for (const QString& argument : {list, url, QString(url).replace("///", "//localhost/")}) {
        EXPECT_EQ(opened({argument}), QStringList{list}) << argument.toStdString();
    }
    EXPECT_EQ(opened({"--player", "Ana", list, folder.path()}), QStringList({list, folder.path()}));
}

TEST_F(FileArguments, ACommandOutranksAFileOfItsName) {
    const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    QDir::setCurrent(folder.path());
    writeAtomically("deal", "dog,perro\n");
    EXPECT_FALSE(CommandRun({"deal"}).window);
    EXPECT_EQ(opened({"./deal"}), QStringList{QDir::current().filePath("deal")});
}

TEST_F(FileArguments, AMistakeOpensNoWindow) {
    const QList<std::pair<QStringList, const char*>> mistakes{
        {{"prnit"}, "The commands are: deal"},
        {{"absent.cmdeck"}, "no such file"},
        {{""}, "no such file"},
        {{list, "file:///absent.png"}, "'file:///absent.png': there is no such file"},
        {{list, "--pairs", "2"}, "Did you mean --deck"},
        {{"deal", list}, "Did you mean --deck"}};
    for (const auto& [arguments, advice] : mistakes) {
        const CommandRun run(arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(advice));
        EXPECT_FALSE(run.window);
    }
}

TEST(CommandLine, AStrayWordGetsItsLikelyRemedy) {
    EXPECT_THAT(CommandRun({"pinochle"}).err, HasSubstr("--game pinochle"));
    EXPECT_THAT(CommandRun({"deal", "5"}).err, HasSubstr("--deal 5"));
    EXPECT_THAT(CommandRun({"--deal", "1", "deal"}).err, HasSubstr("before its options"));
}

TEST(CommandLine, PairsRunFromTwoToTheWholeDeck) {
    EXPECT_EQ(CommandRun({"--game", "double", "--pairs", "52"}).window->setup.pairs, 52);
    EXPECT_THAT(CommandRun({"--pairs", "27"}).err, HasSubstr("from 2 to 26"));
    EXPECT_EQ(CommandRun({"--pairs", "1"}).status, 2);
}

TEST(CommandLine, OutputThatCannotBeWrittenFails) {
    std::stringstream full;
    std::stringstream other;
    full.setstate(std::ios::badbit);
    EXPECT_EQ(runCommandLine({"deal"}, {other, full, other}, {}), ExitStatus::Failed);
}

TEST(DealCommand, PrintsRowsOfCodes) {
    EXPECT_THAT(CommandRun({"deal"}).out, MatchesRegex("(([CDHS][2-9TJQKA] ){12}..\n){4}"));
    EXPECT_THAT(CommandRun({"deal", "--game", "pinochle"}).out,
                MatchesRegex("(([CDHS][9TJQKA] ){11}..\n){4}"));
}

TEST(DealCommand, JsonHoldsTheSameLayoutAsTheWindow) {
    const QJsonObject printed = CommandRun({"deal", "--deal", "77", "--json"}).json();
    const Deal deal = Record::dealt({.dealNumber = 77}).deal;
    EXPECT_EQ(printed["deal"].toInt(), 77);
    EXPECT_EQ(printed["rows"][1][4].toString().toStdString(),
              playingCardOf(deal.cards[17].face).code());
}

} // namespace
} // namespace cardmatch
