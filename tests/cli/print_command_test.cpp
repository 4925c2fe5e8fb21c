#include "atomic_file.h"
#include "command_run.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

class PrintCommand : public testing::Test {
protected:
    [[nodiscard]] QString listOf(int pairs) const {
        QByteArray rows;
        for (int pair = 0; pair < pairs; ++pair) {
            rows += QString("left %1\tright %1\n").arg(pair).toUtf8();
        }
        QString path = folder.filePath("words.tsv");
        writeAtomically(path, rows);
        return path;
    }

    [[nodiscard]] CommandRun print(const QStringList& options) const {
        return CommandRun(QStringList{"print", "--json", "--output", pdf} + options);
    }

    QTemporaryDir folder;
    QString pdf = folder.filePath("cards.pdf");
};

TEST_F(PrintCommand, PrintsTheWholeDeckUnlessPairsAreGiven) {
    const QJsonObject whole = print({"--deck", listOf(14), "--paper", "Letter", "--backs"}).json();
    EXPECT_EQ(whole["cards"].toInt(), 28);
    EXPECT_EQ(whole["pages"].toInt(), 6);
    EXPECT_EQ(print({"--deck", listOf(14), "--pairs", "3"}).json()["cards"].toInt(), 6);
    EXPECT_EQ(print({"--game", "pinochle", "--pairs", "2"}).json()["cards"].toInt(), 4);
    EXPECT_TRUE(QFile::exists(pdf));
}

TEST_F(PrintCommand, LightBacksNeedNoOtherFlag) {
    EXPECT_EQ(print({"--pairs", "2", "--deal", "1", "--backs"}).json()["pages"].toInt(), 2);
    const qint64 withFullBacks = QFile(pdf).size();
    EXPECT_EQ(print({"--pairs", "2", "--deal", "1", "--light-backs"}).json()["pages"].toInt(), 2);
    EXPECT_LT(QFile(pdf).size(), withFullBacks);
}

TEST_F(PrintCommand, WrongUsageWritesNothing) {
    const QString list = listOf(501);
    for (const QStringList& options : {QStringList{"--paper", "a3"},
                                       {"--size", "huge"},
                                       {"--output", ""},
                                       {"--deck", list},
                                       {"--deck", list, "--pairs", "2", "--output", list},
                                       {"--pairs", "2", "--output", list}}) {
        EXPECT_EQ(print(options).status, 2) << options.join(' ').toStdString();
    }
    EXPECT_FALSE(QFile::exists(pdf));
}

TEST_F(PrintCommand, AnUnwritableOutputIsNamed) {
    const CommandRun run = print({"--pairs", "2", "--output", folder.filePath("absent/x.pdf")});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::HasSubstr("absent/x.pdf could not be written"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

} // namespace
} // namespace cardmatch
