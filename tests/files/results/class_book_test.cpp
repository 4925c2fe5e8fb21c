#include "book_file.h"
#include "saved_book.h"
#include "two_weeks.h"
#include "word_list.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace cardmatch {
namespace {

using namespace two_weeks;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Page = BookPlace::Kind;
using Does = BookAction::Kind;

class Book : public testing::Test {
protected:
    Book() { useQtForLists(); }

    BookOutcome receive(const std::vector<Result>& results) {
        Inbox inbox({});
        for (const Result& result : results) {
            inbox.results.push_back({"file", result});
        }
        return actions().receive(inbox);
    }

    BookActions actions() { return {book, january(31), findDeck}; }

    /// From the book as it is stored.
    [[nodiscard]] std::string rows(const BookPlace& place) const {
        const ClassBook stored = parseBook(bookText(book)).value.value();
        std::string text;
        for (const auto& row : BookPages{stored, january(31), findDeck}.at(place).rows) {
            for (const std::string& cell : row.cells) {
                text += cell + '|';
            }
            text.back() = '\n';
        }
        return text;
    }

    [[nodiscard]] BookPlace homework(std::size_t index, Page kind = Page::Homework) const {
        return {kind, book.homework.at(index).id};
    }

    void playTwoWeeks() {
        actions().perform(Does::EditClass, {}, {"7A", classList});
        book.set(unit("Unit 1", 0), january(15));
        EXPECT_EQ(rows({}), "Unit 1|7A|2026-01-15|0 of 5\n");
        receive(firstWeek());
        EXPECT_EQ(rows(homework(0)), beforeJoining);
        const BookPages pages{book};
        EXPECT_THAT(pages.at(homework(0)).summary,
                    HasSubstr("Missing: Cy. Not known yet: ben (2)."));
        const BookAction join = pages.at(*pages.at(homework(0)).rows[2].opens).actions[0];
        actions().perform(join.kind, join.place, {join.fields[0].value});
        book.set(unit("Unit 2", 6), january(22));
        receive(secondWeek());
    }

    ClassBook book;
    DeckFinder findDeck;
};

TEST_F(Book, TakesAClassThroughTwoWeeks) {
    playTwoWeeks();
    receive(firstWeek());
    EXPECT_EQ(rows({}), "Unit 2|7A|2026-01-22|3 of 5\nUnit 1|7A|2026-01-15|4 of 5\n");
    EXPECT_EQ(rows(homework(0)), afterJoining);
    EXPECT_EQ(rows(homework(1)), secondTable);
    EXPECT_EQ(rows(homework(0, Page::Words)),
              "a2 – b2|2 of 4|1|2\na0 – b0|0 of 4|4|0\na1 – b1|0 of 4|3|0\n"
              "a3 – b3|0 of 4|3|0\na4 – b4|0 of 4|3|0\na5 – b5|0 of 4|0|0\n");
    const BookPlace theClass{.kind = Page::Class, .className = "7A"};
    EXPECT_EQ(rows(theClass), "Ann|2 of 2\nBen|2 of 2\nCy|0 of 2\nSam|1 of 2\nSam (2)|2 of 2\n");
    EXPECT_EQ(actions().perform(Does::Marks, theClass, {}).file, marks);
    EXPECT_THAT(rows({Page::Pupil, homework(0).homework, book.pupils[1].id}),
                testing::StartsWith("a2 – b2|Missed|0|1\na0 – b0|Known|1|0\n"));
}

TEST_F(Book, OfTheFirstVersionOpensWhole) {
    QFile file(BOOK_FIXTURE);
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    book = parseBook(file.readAll().toStdString()).value.value();
    EXPECT_EQ(actions().perform(Does::Marks, {.kind = Page::Class, .className = "7A"}, {}).file,
              marks);
    EXPECT_THAT(rows(homework(0, Page::Words)), testing::StartsWith("a2 – b2|2 of 4|1|2\n"));
}

TEST_F(Book, TakesInAnotherOnceHoweverOftenItComes) {
    playTwoWeeks();
    const ClassBook other = std::exchange(book, {});
    book.listClass("", "7A", namesIn(classList));
    book.add(other);
    book.add(other);
    EXPECT_EQ(book.pupils.size(), 5);
    EXPECT_EQ(rows(homework(0)), afterJoining);
    EXPECT_EQ(rows(homework(1)), secondTable);
}

TEST_F(Book, ForgetsAllOfWhatIsDeleted) {
    playTwoWeeks();
    actions().perform(Does::Remove, {.kind = Page::Pupil, .pupil = book.pupils[1].id}, {});
    EXPECT_THAT(bookText(book), Not(testing::ContainsRegex("[Bb]en|tablet|phone")));
    EXPECT_THAT(rows(homework(0, Page::Words)), testing::StartsWith("a2 – b2|1 of 3|1|1\n"));
    actions().perform(Does::Remove, {.kind = Page::Class, .className = "7A"}, {});
    EXPECT_EQ(bookText(book), bookText({}));
}

TEST_F(Book, GivesARevisionNothingOfItsUnits) {
    const Deck revision = unit("Revision", 0, 7);
    book.set(revision, {});
    receive(firstWeek());
    EXPECT_EQ(rows({}), "Unit 1|||5 of 5\nRevision|||0 of 0\n");
    book = {};
    receive({played("Di", "di", revision, 20, {0, 1}), firstWeek()[0]});
    EXPECT_EQ(rows(homework(0)), "Di|2026-01-20|1 of 7\n");
}

TEST_F(Book, TakesADeckThatWasRefilledForAnotherHomework) {
    Deck longer = unit("Unit 1", 0, 10);
    longer.id = unit("Unit 1", 0).id;
    book.set(unit("Unit 1", 0), january(15));
    receive({firstWeek()[0]});
    book.set(longer, january(22));
    receive({firstWeek()[1], played("Ann", "ann", longer, 23, {0, 1})});
    EXPECT_EQ(rows(homework(0)), "Ann|2026-01-12|5 of 6\nBen|2026-01-12|2 of 6\n");
    book.set(longer, january(29));
    EXPECT_EQ(rows(homework(1)), "Ann|2026-01-23, late|1 of 10\n");
}

TEST_F(Book, KeepsEveryonesWorkThroughEditsOfTheList) {
    playTwoWeeks();
    receive({played(",", "odd", unit("Unit 2", 6), 20, {0, 1})});
    book.rename(book.pupils[3].id, "Sam Adams");
    book.listClass("7A", "7A", {"Sam", "Sam Adams"});
    EXPECT_THAT(rows(homework(1)), HasSubstr("\nSam|2026-01-19|2 of 6\nSam Adams|Missing|\n"));
    book.removeClass("7A");
    EXPECT_EQ(bookText(book), bookText({}));
}

TEST_F(Book, KnowsAListedPupilWhoseStorageWasClearedAndLetsAWrongGuessBeJoined) {
    playTwoWeeks();
    book.set(unit("Unit 3", 12), {});
    receive({played("Ann", "wiped", unit("Unit 3", 12), 25, {0, 1})});
    EXPECT_THAT(rows(homework(2)), testing::StartsWith("Ann|2026-01-25|1 of 6\nBen"));
    book.join(book.pupils[4].id, book.pupils[3].id);
    EXPECT_THAT(rows(homework(1)), testing::EndsWith("Sam|2026-01-19|2 of 6\nSam (2)|Missing|\n"));
}

TEST_F(Book, JoinsVersionsOfADeckAndCountsEachRoundOnce) {
    const Deck deck = unit("Words", 0, 4);
    Deck corrected = deck;
    corrected.id = "corrected";
    corrected.pairs[0] = correctedPair(deck.pairs[0], {textSide("new"), deck.pairs[0].second});
    Result copy = played("Cy", "ann", deck, 1, {0, 3});
    copy.device = "cy";
    const BookOutcome outcome =
        receive({played("Ann", "ann", deck, 1, {0, 3}), played("Ben", "ben", corrected, 2, {0, 1}),
                 played("Ann", "ann", deck, 1, {0, 3, 2, 3}), copy});
    EXPECT_EQ(rows(homework(0, Page::Words)),
              "new – b0|1 of 2|1|1\na1 – b1|0 of 2|1|0\na2 – b2|0 of 2|0|0\na3 – b3|0 of 2|0|0\n");
    EXPECT_THAT(outcome.messages, ElementsAre("Results added: 3.", HasSubstr("handed in by Ann")));
}

TEST_F(Book, TellsPupilsOfReleasedPagesApartByTheirRounds) {
    std::vector<Result> results = firstWeek();
    results.push_back(results[3]);
    results.push_back(secondWeek()[1]);
    for (Result& result : results) {
        result.device.clear();
    }
    receive(results);
    EXPECT_EQ(book.pupils.size(), 5);
    EXPECT_EQ(rows(homework(1)), "Ann|2026-01-20|3 of 6\n");
}

TEST_F(Book, FindsNamesakesOfTwoClassesByWhoElseHandedIn) {
    book.listClass("", "7A", {"Lee, Ann", "Ben"});
    book.listClass("", "8B", {"Ann Lee", "Di"});
    const Deck deck = unit("Unit 1", 0);
    receive({played("ann lee", "ann", deck, 1, {0, 1}), played("Di", "di", deck, 1, {0, 1})});
    EXPECT_EQ(rows({}), "Unit 1|8B||2 of 2\n");
}

TEST_F(Book, TakesAListAfterTheResultsAndKeepsThoseWhoLeaveIt) {
    receive(firstWeek());
    book.listClass("", "7A", namesIn("1. Ann\r\n2. Cy,\r\n\r\n3\tSam\r\n"));
    EXPECT_EQ(rows({.kind = Page::Class, .className = "7A"}),
              "Ann|1 of 1\nCy|0 of 1\nSam|1 of 1\n");
    book.listClass("7A", "8A", namesIn("Ann, Di"));
    EXPECT_EQ(rows({}), "Unit 1|8A||5 of 6\n");
}

TEST_F(Book, MakesItsHardestWordsAsTheTeacherSpellsThemNow) {
    Deck own = unit("Unit 1", 0);
    receive({firstWeek()[0]});
    EXPECT_FALSE(actions().perform(Does::Hardest, homework(0), {}).deck);
    receive(firstWeek());
    own.pairs[2] = correctedPair(own.pairs[2], {textSide("right"), own.pairs[2].second});
    findDeck = [&](const std::string& id) {
        return id == own.id ? std::optional(own) : std::nullopt;
    };
    EXPECT_THAT(actions().perform(Does::Hardest, homework(0), {}).deck.value().pairs,
                ElementsAre(own.pairs[2], own.pairs[0]));
}

TEST_F(Book, CallsPicturesAndSoundsByTheirNames) {
    Deck deck = unit("Sounds", 0, 2);
    deck.pairs[0].first = SideParts{.sound = "0a1b.wav", .name = "bark"}.side(plainText).value();
    deck.pairs[1].first = Side::ofPicture("2c3d.jpg", "");
    receive({played("Ann", "ann", deck, 1, {0, 3})});
    EXPECT_EQ(rows(homework(0, Page::Words)), "bark – b0|1 of 1|0|1\npicture 2 – b1|0 of 1|0|0\n");
}

TEST_F(Book, OnDiskIsSharedByWindowsAndNeverReplacedIfItCannotBeRead) {
    const QTemporaryDir home;
    const QString path = home.filePath("data/classes.cmbook");
    BookFile one(path);
    BookFile other(path);
    const auto list = [](const char* name) {
        return [name](ClassBook& each) {
            return BookActions{each}.perform(Does::EditClass, {}, {name, "Ann"});
        };
    };
    std::ignore = other.read();
    one.change(list("7A"));
    other.change(list("8B"));
    EXPECT_THAT(one.read().classes(), ElementsAre("7A", "8B"));
    for (const QByteArray content : {R"({"classBook":{},"version":2})", R"({"classBook":{"pu)"}) {
        writeAtomically(path, content);
        EXPECT_THROW(one.change(list("9C")), FileError);
        EXPECT_EQ(QFileInfo(path).size(), content.size());
    }
}

TEST_F(Book, KeepsMarksWithALineOfTheListThatIsCorrected) {
    playTwoWeeks();
    const BookOutcome outcome = actions().perform(Does::EditClass, {.className = "7A"},
                                                  {"7A", "Ann Lee\nDi\nCy\nSam Hill\nSam Young"});
    EXPECT_EQ(rows({.kind = Page::Class, .className = "7A"}),
              "Ann Lee|2 of 2\nCy|0 of 2\nDi|0 of 2\nSam Hill|1 of 2\nSam Young|2 of 2\n");
    EXPECT_THAT(outcome.messages, ElementsAre(testing::StartsWith("Ben is off the list.")));
}

TEST_F(Book, HoldsEachClassToItsOwnDate) {
    const Deck deck = unit("Unit 1", 0);
    book.listClass("", "7A", {"Ann"});
    book.set(deck, january(15));
    book.listClass("", "7B", {"Ben"});
    EXPECT_EQ(rows({}), "Unit 1|7A|2026-01-15|0 of 1\n");
    book.set(deck, january(29));
    std::vector results{played("Ann", "ann", deck, 20, {0, 1}),
                        played("Ben", "ben", deck, 20, {0, 1})};
    results[0].due = january(15);
    results[1].due = january(29);
    receive(results);
    EXPECT_EQ(rows(homework(0)), "7A: Ann|2026-01-20, late|1 of 6\n7B: Ben|2026-01-20|1 of 6\n");
}

TEST_F(Book, TakesALaterDateForOneClassAsAnExtension) {
    playTwoWeeks();
    ASSERT_THAT(rows(homework(0)), HasSubstr("late"));
    book.set(unit("Unit 1", 0), january(20));
    EXPECT_THAT(rows(homework(0)), Not(HasSubstr("late")));
}

TEST_F(Book, TakesANameThatWasChosenInACopyOfIt) {
    playTwoWeeks();
    ClassBook copy = book;
    const ClassBook before = book;
    copy.rename(book.pupils[3].id, "Sam Hill");
    book.add(copy);
    book.add(before);
    EXPECT_EQ(book.pupils[3].name, "Sam Hill");
}

TEST_F(Book, KeepsADamagedHomeworkAsItIs) {
    playTwoWeeks();
    const std::string text = bookText(book);
    book = parseBook(text.substr(0, text.size() - 20)).value.value();
    EXPECT_THAT(receive(secondWeek()).messages, testing::Contains(HasSubstr("is damaged")));
    EXPECT_EQ(bookText(book), text.substr(0, text.size() - 20) + '\n');
}

} // namespace
} // namespace cardmatch
