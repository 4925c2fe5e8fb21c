#include "atomic_file.h"
#include "command_run.h"
#include "handed_in.h"
#include "people_store.h"
#include "result_files.h"
#include "round_store.h"
#include "sides.h"
#include "text_side.h"
#include "zip_file.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QUrl>

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace cardmatch {
namespace {

using testing::HasSubstr;

class LearningCommands : public testing::Test {
protected:
    void SetUp() override {
        qputenv("XDG_DATA_HOME", QFile::encodeName(root.filePath("home/data")));
        qputenv("XDG_CONFIG_HOME", QFile::encodeName(root.filePath("home/config")));
    }

    void TearDown() override {
        qunsetenv("XDG_DATA_HOME");
        qunsetenv("XDG_CONFIG_HOME");
    }

    QString put(const QString& name, const QByteArray& content) const {
        QString path = root.filePath(name);
        makeFolder(QFileInfo(path).path());
        writeAtomically(path, content);
        return path;
    }

    [[nodiscard]] QByteArray resultOf(const std::string& name, const std::string& round) const {
        return handedIn(resultText(resultMissing(1, name, deck, round)));
    }

    /// "dog 1 0" for a word that was right once.
    static std::string countsIn(const QJsonValue& owner) {
        QStringList counts;
        for (const QJsonValue pair : owner["pairs"].toArray()) {
            counts << pair["sides"][0].toString() << QString::number(pair["right"].toInt())
                   << QString::number(pair["wrong"].toInt());
        }
        return counts.join(' ').toStdString();
    }

    QTemporaryDir root;
    Deck deck{"pets",
              "Pets",
              {{textSide("dog"), textSide("perro")},
               {textSide("=cat"), textSide("gato, gata")},
               {textSide("owl"), textSide("búho")}}};
};

TEST_F(LearningCommands, AResultOfTheFirstVersionsPageIsRead) {
    const QJsonValue json = CommandRun({"results", RESULT_FIXTURE, "--json"}).json();
    EXPECT_EQ(json["pupils"][0]["name"], "Zoë");
    EXPECT_EQ(countsIn(json["pupils"][0]), "cat 0 1 dog 1 0 owl 1 0 horse 0 0");
}

TEST_F(LearningCommands, AResultOutlastsWhatMailDoesToIt) {
    const QByteArray plain = resultOf("Ann", "r1");
    const auto with = [&](const char* part, const char* replacement) {
        return QByteArray(plain).replace(part, replacement);
    };
    const auto wide = [&](auto encoding, auto flag) -> QByteArray {
        return QStringEncoder(encoding, flag).encode(QString(plain).prepend("张 "));
    };
    QByteArray narrow = with("\n", " ");
    for (qsizetype at = narrow.size(); at > 0; at -= 7) {
        narrow.insert(at, "\r\n> > ");
    }
    for (const QByteArray& text :
         {narrow, with("\n", "\r\n"), with("\n", " "), with("\n", "<br>\n&gt; "),
          with("=", "=3D").replace("\n", "=0A=\r\n"),
          with("[", "&lsqb;").replace("+", "&#43;").replace("\n", "&nbsp;<wbr>"),
          with("[", "\\[").replace("]", "\\]"),
          with("My", "\xEF\xBB\xBFHi [1],\n\xE9").append("Sent from my phone"),
          wide(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom),
          wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::Default)}) {
        const QString path = put("mail.txt", text);
        EXPECT_TRUE(areResults({path}));
        EXPECT_EQ(countsIn(CommandRun({"results", path, "--json"}).json().value("pupils")[0]),
                  "=cat 0 1 dog 1 0 owl 0 0")
            << text.toStdString();
    }
    EXPECT_FALSE(areResults({put("list.csv", "card,match\nresult,[x]")}));
}

TEST_F(LearningCommands, ResultsAreFoundInArchivesWorkbooksAndMail) {
    const auto zipped = [&](const QString& name, const QMap<QString, QByteArray>& entries) {
        ZipWriter zip(root.filePath(name));
        for (const auto& [entry, content] : entries.asKeyValueRange()) {
            zip.add(entry, content, true);
        }
        zip.finish();
        QFile file(root.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    const QByteArray form =
        zipped("form.xlsx",
               {{"[Content_Types].xml", "<Types/>"},
                {"xl/sharedStrings.xml",
                 "<sst><t>" + resultOf("Ann", "r1").replace("\n", "_x000D_\n") + "</t></sst>"}});
    const QByteArray submissions = zipped("all.zip", {{"Ann/form.xlsx", form},
                                                      {"Ben/a.cmresult", resultOf("Ben", "r2")},
                                                      {"Eve/essay.txt", "I forgot."},
                                                      {"__MACOSX/._a", "x"}});
    const auto attached = [](const QByteArray& name, const QByteArray& content) -> QByteArray {
        return "--b\r\nContent-Disposition: attachment; filename=" + name +
               "\r\nContent-Transfer-Encoding: base64\r\n\r\n" + content.toBase64() + "\r\n";
    };
    const QString mail = put("a.eml", "Subject: Homework\r\nContent-Type: multipart/mixed;\r\n "
                                      "boundary=b\r\n\r\n--b\r\n\r\nHello\r\n" +
                                          attached("all.zip", submissions) +
                                          attached("cy.txt", resultOf("Cy", "r3")) + "--b--\r\n");
    for (const QString& path : {mail, root.filePath("all.zip"), root.filePath("form.xlsx")}) {
        EXPECT_TRUE(areResults({path}));
    }
    const CommandRun run({"results", mail});
    EXPECT_THAT(run.out, HasSubstr("Skipped a.eml/all.zip/Eve/essay.txt: It holds no"));
    EXPECT_THAT(run.out, HasSubstr("Pupils: 3. Skipped: 1."));
}

TEST_F(LearningCommands, MarksHaveARowForEachPupilAndCountAllWordsOfTheHomework) {
    QFile csv(root.filePath("marks.csv"));
    const QString partial =
        put("a", resultOf("=Sam", "r1").replace("My homework", "=Sam, Unit 2: 1 of 501 known"));
    const QString other = put("b", resultOf("=Sam", "r2"));
    EXPECT_EQ(CommandRun({"results", partial, other, "--marks", csv.fileName()}).status, 0);
    ASSERT_TRUE(csv.open(QIODevice::ReadOnly));
    EXPECT_EQ(csv.readAll().toStdString(), "\uFEFFname,class,handed in,known,words,percent\r\n"
                                           "'=Sam,,2024-10-04,1,501,0\r\n"
                                           "'=Sam (2),,2024-10-04,1,501,0\r\n");
    EXPECT_EQ(CommandRun({"results", csv.fileName(), "--marks", csv.fileName()}).status, 2);
}

TEST_F(LearningCommands, WhatCannotBeReadIsNamedWithItsCauseAndTheRestCount) {
    const QByteArray good = resultOf("Ann", "r1");
    Result impossible = resultMissing(0, "Eve", deck, "r9");
    impossible.rounds[0].picks = {0, 1, 0, 1};
    put("class/a/both.txt", good + good.left(90) + '\n' + resultOf("Ben", "r2"));
    put("class/again", good);
    put("class/altered", handedIn(resultText(impossible)));
    put("class/bomb", handedIn(std::string(Inbox::mostBytes + 1, ' ')));
    put("class/copy", resultOf("Cy", "r1"));
    put("class/damaged", QByteArray(good).replace("]\ne", "]\nf"));
    put("class/foreign", "dog,perro");
    put("class/gap", good.left(97) + "[/card-match-result]");
    QFile::resize(put("class/huge", good), Inbox::mostBytes + 1);
    Deck birds{"birds", "Birds", deck.pairs};
    birds.pairs[0].first = birds.pairs[1].second = textSide("hen");
    put("class/other", handedIn(resultText(resultMissing(0, "Di", birds, "r7"))));
    put("class/newer", handedIn(R"({"version": 2})"));
    ASSERT_EQ(mkfifo(qPrintable(root.filePath("pipe")), S_IRWXU), 0);
    const CommandRun run({"results", root.filePath("class/"), root.filePath("pipe")});
    EXPECT_EQ(run.status, 0);
    for (const char* line :
         {"=cat | gato, gata: missed by 2 (0 right, 2 wrong)\ndog",
          "class/a/both.txt (My homework): It is cut short", "class/altered: It was altered",
          "class/bomb: It is too large", "class/copy: Its rounds were already handed in by Ann",
          "class/damaged: It was damaged", "class/foreign: It holds no", "class/gap: It is cut",
          "class/huge: It is too large", "class/newer: It needs a newer", "pipe: It could not",
          "class/other: It is of another deck, “Birds”", "Pupils: 2. Skipped: 11."}) {
        EXPECT_THAT(run.out, HasSubstr(line));
    }
}

TEST_F(LearningCommands, TheTableRunsNoFormula) {
    QFile csv(root.filePath("class.csv"));
    EXPECT_EQ(CommandRun({"results", put("a", resultOf("@Ann", "r1")), "--output", csv.fileName()})
                  .status,
              0);
    ASSERT_TRUE(csv.open(QIODevice::ReadOnly));
    EXPECT_EQ(csv.readAll().toStdString(),
              "\uFEFFfirst,second,missed by,right,wrong,'@Ann right,'@Ann wrong,'@Ann state\r\n"
              "'=cat,\"gato, gata\",1,0,1,0,1,missed\r\n"
              "dog,perro,0,1,0,1,0,due\r\n"
              "owl,búho,0,0,0,0,0,seen\r\n");
}

TEST_F(LearningCommands, TheTableReplacesNoResult) {
    const QByteArray result = resultOf("Ann", "r1");
    const QString file = put("class/ann.csv", result);
    const QString folder = root.filePath("class");
    for (const QString& input : {file, folder, QUrl::fromLocalFile(file).toString()}) {
        EXPECT_EQ(CommandRun({"results", input, "--output", file}).status, 2);
    }
    EXPECT_EQ(QFileInfo(file).size(), result.size());
    EXPECT_EQ(CommandRun({"results", folder, "--output", folder + "/new.csv"}).status, 0);
}

TEST_F(LearningCommands, WithoutAResultNothingIsWritten) {
    const QString list = put("list.csv", "dog,perro");
    EXPECT_EQ(CommandRun({"results", put("empty", ""), "--output", list}).status, 1);
    EXPECT_EQ(CommandRun({"results", list, "--output", list}).status, 2);
    EXPECT_EQ(QFileInfo(list).size(), 9);
    for (const QStringList& wrong : {QStringList{"results"},
                                     {"results", root.filePath("missing")},
                                     {"results", list, "--output", root.filePath("a.cmresult")},
                                     {"progress"}}) {
        EXPECT_EQ(CommandRun(wrong).status, 2);
    }
}

TEST_F(LearningCommands, ProgressIsThatOfOnePersonAndAddsNobody) {
    const QString list = put("pets.tsv", "dog\tperro\n=cat\tgato, gata\nowl\tbúho\n");
    const auto progress = [&](const QStringList& options) {
        return CommandRun(QStringList{"progress", "--deck", list} + options);
    };
    EXPECT_THAT(progress({"--player", "Ann"}).err, HasSubstr("nobody called 'Ann'"));
    EXPECT_FALSE(QFile::exists(root.filePath("home")));

    const Notify ignore = [](const StorageNotice&) {};
    const Folders folders = Folders::standard();
    const Person ann = PeopleStore(folders, ignore).add(Person::newcomer("Ann", {}));
    RoundStore(folders.of(ann).data, ignore).save(resultMissing(1, "", deck, "r1").rounds[0]);
    EXPECT_EQ(countsIn(progress({"--player", "ann", "--json"}).json()), "dog 1 0 =cat 0 1 owl 0 0");
    EXPECT_THAT(progress({}).out, HasSubstr("0 of 3 known. Left today: 0 to repeat, 3 new."));
    put("home/config/card-match/settings.json",
        QString(R"({"version": 1, "person": "%1"})").arg(ann.id).toUtf8());
    EXPECT_THAT(progress({}).out, HasSubstr("gata: Missed (0 right, 1 wrong)"));
}

} // namespace
} // namespace cardmatch
