#include "deck_fixture.h"
#include "text_side.h"

#include <QJsonDocument>

#include <thread>

namespace cardmatch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

class Library : public DeckFixture {
protected:
    Deck withPictures(const std::string& id, const QStringList& names) const {
        Deck deck{.id = id, .title = id};
        for (const QString& name : names) {
            put("staging/" + name, name.toUtf8());
            deck.pairs.push_back({pictureSide(name, name), textSide(name)});
        }
        return deck;
    }

    const QString staging = root.filePath("staging");
    const Deck words{"words", "Words", {wordPair("dog", "perro"), wordPair("cat", "gato")}};
};

Deck rename(DeckLibrary& library, const std::string& id, const std::string& title) {
    const Deck before = library.find(id).value();
    Deck renamed = before;
    renamed.title = title;
    return library.save(renamed, before);
}

TEST_F(Library, ReadsTheFixtureAndWritesNothing) {
    const Deck garden{"garden",
                      "Garden",
                      {wordPair("spade", "pala"),
                       {pictureSide("garden-sun.svg", "sun"), textSide("sol")},
                       wordPair("seed", "semilla")}};
    EXPECT_EQ(library.find("garden"), garden);
    EXPECT_THAT(library.list(), ElementsAre(DeckEntry{"garden", "Garden", 3, true,
                                                      library.find("garden")->pairs.front()}));
    EXPECT_FALSE(library.find("../fixtures/garden"));
    EXPECT_TRUE(QDir(root.path()).isEmpty());
}

TEST_F(Library, VersionTwoIsWrittenAsItWasRead) {
    const QByteArray fixture = filesUnder(FIXTURES "/version-2").at("birds.json");
    put("home/data/decks/birds.json", fixture);
    const Deck birds = library.find("birds").value_or(Deck());
    ASSERT_EQ(birds.pairs.size(), 4);
    EXPECT_EQ(SideParts::of(birds.pairs[0].first), (SideParts{.text = "owl", .sound = "0a.mp3"}));
    EXPECT_EQ(birds.pairs[1].first.kind, Side::Kind::Sound);
    EXPECT_EQ(birds.pairs[2].first.kind, Side::Kind::PictureAndText);
    EXPECT_EQ(identityOf(birds.pairs[3]), "k3x9w0p1qz");
    EXPECT_EQ(birds.voices, (Voices{Voice{"en", false}, Voice{"pt-BR", true}}));

    for (const QString& name : filesOf(birds.pairs)) {
        put("home/data/decks/pictures/" + name, "content");
    }
    rename(library, "birds", "Aves");
    EXPECT_EQ(QJsonDocument::fromJson(filesUnder(folders.library).at("birds.json")),
              QJsonDocument::fromJson(QByteArray(fixture).replace("Birds", "Aves")));
    EXPECT_THAT(filesUnder(folders.pool()), testing::SizeIs(5));
    library.remove("birds");
    EXPECT_THAT(filesUnder(folders.pool()), testing::IsEmpty());
}

TEST_F(Library, OtherVoicesOrIdentitiesMakeAnotherDeck) {
    library.keep(words);
    Deck spoken = words;
    spoken.voices[1] = {"es", true};
    Deck corrected = words;
    corrected.pairs[0].id = "before";
    for (const Deck& other : {spoken, corrected}) {
        EXPECT_FALSE(library.findTwin(other));
        const Deck kept = library.keep(other);
        EXPECT_NE(kept.id, "words");
        EXPECT_EQ(library.keep(other), kept);
    }
}

TEST_F(Library, AnEditDoesNotUndoTheVoicesOfAnotherWindow) {
    library.keep(words);
    Deck spoken = words;
    spoken.voices[1] = {"es", true};
    EXPECT_EQ(library.save(spoken, words), spoken);
    EXPECT_NE(library.save({"words", "Words", {wordPair("sun", "sol")}}, words).id, "words");
    EXPECT_EQ(library.find("words"), spoken);
}

TEST_F(Library, AKeptDeckOutlastsItsStaging) {
    const Deck deck = withPictures("pets", {"a.jpg", "b.png"});
    EXPECT_EQ(library.keep(deck, staging), deck);
    QDir(staging).removeRecursively();
    EXPECT_EQ(library.find("pets"), deck);
    EXPECT_EQ(folders.readMedia("b.png"), "b.png");
}

TEST_F(Library, KeepingNeverReplacesADeck) {
    library.keep(words);
    rename(library, "words", "Spanish");
    EXPECT_EQ(library.keep(words).title, "Spanish");

    const Deck other = library.keep({"words", "spanish", {wordPair("sun", "sol")}});
    EXPECT_NE(other.id, "words");
    EXPECT_EQ(other.title, "spanish (2)");
    EXPECT_EQ(library.find("words")->pairs, words.pairs);
    EXPECT_EQ(library.list().size(), 3);
}

TEST_F(Library, KeepingAgainAfterAnEditMakesOneCopyAtMost) {
    library.keep(words);
    library.save({"words", "Words", {wordPair("sun", "sol")}}, words);
    const Deck copy = library.keep(words);
    EXPECT_NE(copy.id, "words");
    EXPECT_EQ(library.keep(words).id, copy.id);
}

TEST_F(Library, ADeckThatIsShippedLaterHidesNoKeptOne) {
    put("home/data/decks/garden.json",
        R"({"version":1,"id":"garden","title":"Mine","pairs":[["a","b"]]})");
    EXPECT_EQ(library.find("garden")->title, "Mine");
    EXPECT_EQ(library.list().front().title, "Mine");
}

TEST_F(Library, AFailedChangeLeavesAllAsItWas) {
    library.keep(withPictures("old", {"a.jpg"}), staging);
    const auto before = filesUnder(folders.library);
    const Deck deck = withPictures("new", {"a.jpg", "b.jpg", "c.jpg"});
    QFile::remove(staging + "/c.jpg");
    EXPECT_THAT(refusalOf([&] { library.keep(deck, staging); }), HasSubstr("c.jpg is missing"));
    EXPECT_THAT(refusalOf([&] {
                    library.keep({"x", "X", {wordPair(" ", "a")}});
                }),
                HasSubstr("needs a text"));
    EXPECT_EQ(filesUnder(folders.library), before);
}

TEST_F(Library, SaysWhenItsFolderCannotBeWritten) {
    put("home/data", "a file in the way");
    EXPECT_THAT(refusalOf([&] { library.keep(words); }), HasSubstr("Your decks are as they were"));
}

TEST_F(Library, EditingAShippedDeckMakesACopy) {
    const Deck copy = rename(library, "garden", "Mine");
    EXPECT_NE(copy.id, "garden");
    EXPECT_EQ(library.find(copy.id)->title, "Mine");
    EXPECT_EQ(library.find("garden")->title, "Garden");
    EXPECT_THAT(filesUnder(folders.pool()), ElementsAre(Key("garden-sun.svg")));
    EXPECT_THAT(refusalOf([&] { library.remove("garden"); }), HasSubstr("cannot be deleted"));
}

TEST_F(Library, TwoEditsOfOneDeckAreBothKept) {
    library.keep(words);
    Deck one = words;
    one.pairs.push_back(wordPair("sun", "sol"));
    Deck other = words;
    other.pairs.push_back(wordPair("moon", "luna"));
    rename(library, "words", "Spanish");
    EXPECT_EQ(library.save(one, words).title, "Spanish");
    const Deck copy = library.save(other, words);
    EXPECT_EQ(library.find("words")->pairs, one.pairs);
    EXPECT_EQ(library.find(copy.id)->pairs, other.pairs);
}

TEST_F(Library, TwoWindowsKeepAtOnce) {
    const auto keepSome = [this](const QString& word) {
        DeckLibrary own(folders, {});
        for (int number = 0; number < 5; ++number) {
            own.keep({"same", "Same", {wordPair(word, QString::number(number))}});
        }
    };
    std::jthread other(keepSome, "one");
    keepSome("other");
    other.join();
    EXPECT_EQ(library.list().size(), 11);
}

TEST_F(Library, RemovingDeletesOnlyPicturesThatNoFileNames) {
    library.keep(withPictures("one", {"own.jpg", "shared.jpg", "later.jpg"}), staging);
    library.keep(withPictures("two", {"shared.jpg"}), staging);
    put("home/data/decks/new.json.newer-1", R"({"version":99,"cards":["later.jpg"]})");
    library.remove("one");
    EXPECT_FALSE(library.find("one"));
    EXPECT_THAT(filesUnder(folders.pool()), ElementsAre(Key("later.jpg"), Key("shared.jpg")));
}

TEST_F(Library, KeepsDamagedAndNewerFilesAside) {
    put("home/data/decks/cut.json", R"({"version":1,"id":"cut","ti)");
    put("home/data/decks/new.json", R"({"version":99})");
    EXPECT_EQ(library.list().size(), 1);
    EXPECT_THAT(filesUnder(folders.library),
                ElementsAre(Key("cut.json.damaged-1"), Key("new.json.newer-1")));
    ASSERT_EQ(notices.size(), 2);
    EXPECT_THAT(notices[0].text().toStdString(), HasSubstr("missing from your library"));
}

} // namespace
} // namespace cardmatch
