#include "book_actions.h"

#include "cell_text.h"
#include "saved_book.h"

namespace cardmatch {

BookOutcome BookActions::perform(BookAction::Kind kind, const BookPlace& place, Texts answers) {
    using enum BookAction::Kind;
    answers.resize(2);
    const Homework* entry = book.findHomework(place.homework);
    if (!BookPages{book}.has(place) || (kind == Join && book.findPupil(answers[0]) == nullptr)) {
        return {.messages = {tr("That is no longer in the book.")}};
    }
    switch (kind) {
    case EditClass:
        return editClass(place.className, answers);
    case Assign:
        book.assign(entry->id, answers[0]);
        return {.isChanged = true};
    case Rename:
        if (simplified(answers[0]).empty()) {
            return {.messages = {tr("Nothing was changed, since a name is missing.")}};
        }
        book.rename(place.pupil, answers[0]);
        return {.isChanged = true};
    case Join:
        book.join(place.pupil, answers[0]);
        return {entry ? BookPlace{BookPlace::Kind::Homework, entry->id} : BookPlace(), true};
    case Remove:
        return remove(place);
    case Marks:
        return marks(place);
    case Table:
        return {.fileName = filled(tr("%1, results"), {entry->title}) + ".csv",
                .file = ClassTable::of(book, *entry, findDeck).csv(today)};
    case Hardest:
        return hardestWords(*entry);
    case Save:
        return {.fileName = joined({tr("Class Book"), isoDay(today)}) + bookSuffix,
                .file = bookText(book)};
    case Go:
        break;
    }
    return {place};
}

BookOutcome BookActions::receive(Inbox inbox) {
    const Texts ids = inbox.deliver(book, today);
    BookOutcome outcome{.isChanged = !ids.empty() || !inbox.books.empty()};
    if (outcome.isChanged) {
        const bool isOne = !ids.empty() && std::ranges::count(ids, ids.front()) == std::ssize(ids);
        outcome.place = isOne ? BookPlace{BookPlace::Kind::Homework, ids.front()} : BookPlace();
    }
    outcome.messages = {inbox.books.empty()
                            ? filled(tr("Results added: %1."), {std::to_string(ids.size())})
                            : tr("All that the book holds was added.")};
    for (const auto& [where, reason] : inbox.skipped) {
        outcome.messages.push_back(filled(tr("Skipped %1: %2"), {where, reason}));
    }
    return outcome;
}

std::string BookActions::unreadable(bool isNewer) {
    return isNewer
               ? tr("The class book is from a newer version of Card Match, and is left as it is.")
               : tr("The class book is damaged, and is left as it is.");
}

BookOutcome BookActions::editClass(const std::string& formerName, const Texts& answers) {
    std::string name(leftOf(simplified(answers[0]), ClassBook::longestName / 2));
    const Texts names = namesIn(answers[1]);
    if (name.empty() || names.empty()) {
        return {.messages = {tr("Nothing was changed, since a name is missing.")}};
    }
    const std::string typed = name;
    for (int number = 2; name != formerName && book.classes().contains(name); ++number) {
        name = filled("%1 (%2)", {typed, std::to_string(number)});
    }
    if (names.size() > ClassBook::mostInClass) {
        return {.messages = {filled(tr("A class has at most %1 pupils."),
                                    {std::to_string(ClassBook::mostInClass)})}};
    }
    const std::vector<Pupil> before = book.pupils;
    book.listClass(formerName, name, names);
    BookOutcome outcome{BookPlace{.kind = BookPlace::Kind::Class, .className = name}, true};
    for (const Pupil& was : before) {
        if (const Pupil* now = book.findPupil(was.id);
            now != nullptr && now->className.empty() && !was.className.empty()) {
            outcome.messages.push_back(filled(tr("%1 is off the list. Their work stays with its "
                                                 "homework, where it can be joined to a new name."),
                                              {was.name}));
        }
    }
    return outcome;
}

BookOutcome BookActions::remove(const BookPlace& place) {
    const BookPage page = BookPages{book}.at(place);
    if (place.kind == BookPlace::Kind::Pupil) {
        book.removePupil(place.pupil);
    } else if (place.kind == BookPlace::Kind::Class) {
        book.removeClass(place.className);
    } else {
        book.removeHomework(place.homework);
    }
    return {page.back, true, {filled(tr("Deleted: %1"), {page.title})}};
}

BookOutcome BookActions::marks(const BookPlace& place) const {
    const BookPages pages{book};
    const Homework* entry = book.findHomework(place.homework);
    return {.fileName = filled(tr("%1, marks"), {entry ? entry->title : place.className}) + ".csv",
            .file = entry ? marksCsv(book, book.pupilsOf(*entry), {entry})
                          : marksCsv(book, book.pupilsIn(place.className),
                                     pages.homeworkOf(place.className))};
}

BookOutcome BookActions::hardestWords(const Homework& entry) const {
    const ClassTable table = ClassTable::of(book, entry, findDeck);
    if (table.words.empty() || table.words.front().missedBy == 0) {
        return {.messages = {tr("Nobody has missed a word yet.")}};
    }
    Deck deck{.title = filled(tr("%1, hardest words"), {entry.title}),
              .pairs = table.hardestWords(),
              .voices = entry.work().deck.voices};
    if (largestBoard(deck) < fewestPairs) {
        return {
            .messages = {tr("Too few of these words can make a deck. A result holds no pictures or "
                            "sounds, so those need your own deck in the library.")}};
    }
    return {.deck = std::move(deck)};
}

} // namespace cardmatch
