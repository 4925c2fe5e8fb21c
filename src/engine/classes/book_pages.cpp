#include "book_pages.h"

#include "lesson_words.h"
#include "stored_form.h"

#include <algorithm>

namespace cardmatch {
namespace {

using Page = BookPlace::Kind;
using Does = BookAction::Kind;

std::string listed(const std::set<std::string>& names) {
    return joined({names.begin(), names.end()}, ", ");
}

} // namespace

bool BookPages::has(const BookPlace& place) const {
    const auto& [kind, homework, pupil, className] = place;
    const bool needsHomework = kind == Page::Homework || kind == Page::Words || !homework.empty();
    return (!needsHomework || book.findHomework(homework) != nullptr) &&
           (kind != Page::Pupil || book.findPupil(pupil) != nullptr) &&
           (kind != Page::Class || book.classes().contains(className));
}

BookPage BookPages::at(const BookPlace& place) const {
    switch (has(place) ? place.kind : Page::Contents) {
    case Page::Classes:
        return classes();
    case Page::Class:
        return classPage(place);
    case Page::Homework:
        return homeworkPage(place, *book.findHomework(place.homework));
    case Page::Words:
        return wordsPage(place, *book.findHomework(place.homework));
    case Page::Pupil:
        return pupilPage(place, *book.findPupil(place.pupil));
    case Page::Contents:
        break;
    }
    return contents();
}

std::vector<const Homework*> BookPages::homeworkOf(const std::string& className) const {
    std::vector<const Homework*> homework;
    for (const Homework& entry : book.homework) {
        if (book.classesOf(entry).contains(className)) {
            homework.push_back(&entry);
        }
    }
    return homework;
}

BookPage BookPages::contents() const {
    BookPage page{.title = tr("All homework"),
                  .headings = {tr("Homework"), tr("Class"), tr("Due"), tr("Handed in")}};
    for (auto entry = book.homework.rbegin(); entry != book.homework.rend(); ++entry) {
        page.rows.push_back(
            {{entry->title, listed(book.classesOf(*entry)), entry->due ? isoDay(*entry->due) : "",
              share(entry->handIns.size(), book.pupilsOf(*entry).size())},
             BookPlace{Page::Homework, entry->id}});
    }
    if (page.rows.empty()) {
        page.summary = tr("Share a deck as homework, and it is entered here. Then open, drop or "
                          "paste what your pupils send.");
    }
    page.actions = {book.classes().empty() ? editing({})
                                           : BookAction{Does::Go, tr("Classes"), {Page::Classes}}};
    if (!book.pupils.empty() || !book.homework.empty()) {
        page.actions.push_back({Does::Save, tr("Save the Book")});
    }
    return page;
}

BookPage BookPages::classes() const {
    BookPage page{.title = tr("Classes"),
                  .headings = {tr("Class"), tr("Pupils")},
                  .actions = {editing({})},
                  .back = BookPlace()};
    for (const std::string& name : book.classes()) {
        const auto size = std::ranges::count(book.pupils, name, &Pupil::className);
        page.rows.push_back(
            {{name, std::to_string(size)}, BookPlace{.kind = Page::Class, .className = name}});
    }
    return page;
}

BookPage BookPages::classPage(const BookPlace& place) const {
    const std::string question =
        tr("Delete the class “%1” for good, with its pupils and all that they have handed in?");
    BookPage page{.title = place.className,
                  .headings = {tr("Pupil"), tr("Handed in")},
                  .actions = {editing(place.className),
                              {Does::Marks, tr("Export Marks"), place},
                              removing(place, filled(question, {place.className}))},
                  .back = BookPlace{Page::Classes}};
    const auto homework = homeworkOf(place.className);
    for (const Pupil* pupil : book.pupilsIn(place.className)) {
        const std::size_t done = std::ranges::count_if(
            homework, [&](const Homework* entry) { return entry->handIns.contains(pupil->id); });
        page.rows.push_back({{book.shownName(*pupil), share(done, homework.size())},
                             BookPlace{.kind = Page::Pupil, .pupil = pupil->id},
                             done < homework.size()});
    }
    return page;
}

BookPage BookPages::homeworkPage(const BookPlace& place, const Homework& entry) const {
    BookPage page{.title = entry.title,
                  .headings = {tr("Pupil"), tr("Handed in"), tr("Known")},
                  .actions = {{Does::Go, tr("Hardest Words"), {Page::Words, entry.id}},
                              {Does::Marks, tr("Export Marks"), place}},
                  .back = BookPlace()};
    const auto classNames = book.classesOf(entry);
    Texts missing;
    Texts unlisted;
    Texts namesakes;
    for (const Pupil* pupil : inOrder(book.pupilsOf(entry))) {
        const std::string name = book.shownName(*pupil);
        page.rows.push_back(rowOf(
            joined({classNames.size() > 1 ? pupil->className : "", name}, ": "), entry, *pupil));
        if (page.rows.back().standsOut) {
            missing.push_back(page.rows.back().cells.front());
        } else if (pupil->className.empty() && (!classNames.empty() || name != pupil->name)) {
            unlisted.push_back(name);
        } else if (name != pupil->name) {
            namesakes.push_back(pupil->name);
        }
    }
    const auto sentence = [](const std::string& pattern, const Texts& values) {
        return values.empty() ? "" : filled(pattern, {joined(values, ", ")});
    };
    page.summary = joined(
        {sentence(tr("Handed in: %1."), {share(entry.handIns.size(), page.rows.size())}),
         entry.due ? sentence(tr("Due: %1."), {isoDay(*entry.due)}) : "",
         sentence(tr("Missing: %1."), entry.handIns.empty() ? Texts() : missing),
         sentence(
             tr("Not known yet: %1. Open such a row to join it with a pupil, or to rename it."),
             unlisted),
         sentence(tr("Two are called %1, and got their rows in the order that they handed in."),
                  namesakes),
         book.classes().empty() ? tr("Add a class to see who is missing.") : ""});

    BookAction::Field choice{tr("Class"),
                             entry.isAssigned ? entry.className : "",
                             false,
                             {{"", tr("Whoever hands it in")}}};
    for (const std::string& name : book.classes()) {
        choice.choices.emplace_back(name, name);
    }
    page.actions.push_back(choice.choices.size() == 1
                               ? editing({})
                               : BookAction{Does::Assign,
                                            tr("Class…"),
                                            place,
                                            tr("Which class is this homework for?"),
                                            tr("OK"),
                                            {choice}});
    page.actions.push_back(removing(
        place, filled(tr("Delete “%1” for good, with all that was handed in?"), {entry.title})));
    return page;
}

BookPage BookPages::wordsPage(const BookPlace& place, const Homework& entry) const {
    const ClassTable table = ClassTable::of(book, entry, findDeck);
    BookPage page{.title = filled(tr("%1, hardest words"), {entry.title}),
                  .summary = entry.isDamaged() ? tr("This part of the book is damaged.") : "",
                  //: How many pupils of a class have missed a word.
                  .headings = {tr("Word"), tr("Missed by"), tr("Right"), tr("Wrong")},
                  .actions = {{Does::Hardest, tr("Make a Deck of the Hardest Words"), place},
                              {Does::Table, tr("Export as CSV"), place}},
                  .back = BookPlace{Page::Homework, entry.id}};
    for (const ClassWord& word : table.words) {
        page.rows.push_back({{joined(word.sides, " – "), share(word.missedBy, table.pupils.size()),
                              std::to_string(word.right), std::to_string(word.wrong)}});
    }
    return page;
}

BookPage BookPages::pupilPage(const BookPlace& place, const Pupil& pupil) const {
    const std::string name = book.shownName(pupil);
    const std::string question = tr("Delete %1 for good, with all that they have handed in?");
    BookPage page{.title = name,
                  .actions = {{Does::Rename,
                               tr("Rename…"),
                               place,
                               tr("What is this pupil called?"),
                               tr("Rename"),
                               {{tr("Name"), pupil.name}}},
                              removing(place, filled(question, {name}))}};
    if (book.pupils.size() > 1) {
        page.actions.insert(page.actions.begin(), joining(place, pupil));
    }
    const Homework* entry = book.findHomework(place.homework);
    if (!entry) {
        page.headings = {tr("Homework"), tr("Handed in"), tr("Known")};
        page.back = BookPlace{.kind = Page::Class, .className = pupil.className};
        for (const Homework* each : homeworkOf(pupil.className)) {
            page.rows.insert(page.rows.begin(), rowOf(each->title, *each, pupil));
        }
        return page;
    }
    page.summary = joined(rowOf(entry->title, *entry, pupil).cells, " · ");
    page.headings = {tr("Word"), tr("State"), tr("Right"), tr("Wrong")};
    page.back = BookPlace{Page::Homework, entry->id};
    const ClassTable table = ClassTable::of(book, *entry, findDeck);
    const auto column = std::ranges::find(table.pupils, &pupil, &ClassTable::Column::pupil);
    for (auto word = table.words.begin(); column != table.pupils.end() && word != table.words.end();
         ++word) {
        const WordProgress& own = column->progress.of(word->identity);
        const WordState state = own.isKnown() ? WordState::Known : own.stateOn(today);
        page.rows.push_back({.cells = {joined(word->sides, " – "), LessonWords::state(state),
                                       std::to_string(own.right), std::to_string(own.wrong)},
                             .standsOut = state == WordState::Missed});
    }
    return page;
}

BookAction BookPages::editing(const std::string& className) const {
    Texts names;
    for (const Pupil* pupil :
         className.empty() ? std::vector<const Pupil*>() : book.pupilsIn(className)) {
        names.push_back(pupil->name);
    }
    return {Does::EditClass,
            className.empty() ? tr("New Class…") : tr("Edit the List…"),
            {.className = className},
            tr("Type or paste the names, one on each line."),
            tr("Keep"),
            {{tr("Class"), className},
             {tr("Names"), joined(names, "\n") + (names.empty() ? "" : "\n"), true}}};
}

// The likeliest come first: the same name, a word of it, the classes that had this homework.
BookAction BookPages::joining(const BookPlace& place, const Pupil& pupil) const {
    const Homework* entry = book.findHomework(place.homework);
    const auto near = entry ? book.classesOf(*entry) : std::set{pupil.className};
    std::vector<const Pupil*> others(book.pupils.size());
    std::ranges::transform(book.pupils, others.begin(), [](const Pupil& each) { return &each; });
    std::erase(others, &pupil);
    others = inOrder(others);
    std::ranges::stable_sort(others, std::greater(), [&](const Pupil* other) {
        return std::tuple(near.contains(other->className) || other->className.empty(),
                          other->key == pupil.key, shareAWord(other->key, pupil.key));
    });
    BookAction::Field choice{tr("Is the same as"), others.front()->id};
    for (const Pupil* other : others) {
        choice.choices.emplace_back(other->id,
                                    joined({book.shownName(*other), other->className}, ", "));
    }
    return {Does::Join,
            tr("Join…"),
            place,
            filled(tr("If %1 is another pupil under another name or on another device, join the "
                      "two. This cannot be undone."),
                   {book.shownName(pupil)}),
            tr("Join"),
            {choice}};
}

BookAction BookPages::removing(const BookPlace& place, const std::string& question) {
    return {Does::Remove, tr("Delete…"), place, question, tr("Delete")};
}

BookPage::Row BookPages::rowOf(std::string first, const Homework& entry, const Pupil& pupil) {
    const BookPlace place{Page::Pupil, entry.id, pupil.id};
    const auto found = entry.handIns.find(pupil.id);
    if (found == entry.handIns.end()) {
        //: A pupil has not handed in.
        return {{std::move(first), tr("Missing"), ""}, place, true};
    }
    const HandedIn& own = found->second;
    //: %1 is the date on which a pupil handed in.
    const std::string when = filled(own.isLate ? tr("%1, late") : "%1", {isoDay(own.last)});
    return {{std::move(first), when, share(own.known, entry.words)}, place};
}

std::string BookPages::share(std::size_t part, std::size_t whole) {
    return filled(tr("%1 of %2"), {std::to_string(part), std::to_string(whole)});
}

} // namespace cardmatch
