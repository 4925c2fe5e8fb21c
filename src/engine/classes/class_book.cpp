#include "class_book.h"

#include "cell_text.h"
#include "class_table.h"
#include "list_host.h"
#include "progress.h"

namespace cardmatch {
namespace {

std::string tidyName(const std::string& name) {
    return std::string(leftOf(simplified(name), ClassBook::longestName));
}

void addOnce(Texts& texts, const Texts& more) {
    for (const std::string& text : more) {
        if (!text.empty() && !holds(texts, text)) {
            texts.push_back(text);
        }
    }
}

std::set<std::string> identitiesIn(const Deck& deck) {
    std::set<std::string> identities;
    for (const Pair& pair : deck.pairs) {
        if (isWord(pair)) {
            identities.insert(identityOf(pair));
        }
    }
    return identities;
}

PupilsWork& changedWork(Homework& entry) {
    std::ignore = entry.work();
    entry.storedWork.clear();
    return *entry.readWork; // NOLINT(*-optional-access): work() has set it.
}

void recount(Homework& entry, const std::string& pupilId) {
    const PupilsWork& work = entry.work();
    const Progress progress(work.rounds.at(pupilId));
    entry.handIns.at(pupilId).known = static_cast<int>(std::ranges::count_if(
        identitiesIn(work.deck), [&](const auto& word) { return progress.of(word).isKnown(); }));
}

void takeDeck(Homework& entry, Deck deck) {
    const auto words = identitiesIn(deck);
    const bool hasOtherWords = words != identitiesIn(entry.work().deck);
    entry.title = deck.title;
    entry.words = std::max(static_cast<int>(words.size()), entry.isSet ? 0 : entry.words);
    changedWork(entry).deck = std::move(deck);
    for (auto next = entry.handIns.begin(); hasOtherWords && next != entry.handIns.end(); ++next) {
        recount(entry, next->first);
    }
}

void credit(Homework& entry, const std::string& pupilId, HandedIn when, std::vector<Round> rounds) {
    std::vector<Round>& own = changedWork(entry).rounds[pupilId];
    rounds.insert(rounds.end(), own.begin(), own.end());
    own = distinctRounds(std::move(rounds));
    HandedIn& known = entry.handIns.try_emplace(pupilId, when).first->second;
    known = {std::max(known.last, when.last), known.isLate && when.isLate};
    recount(entry, pupilId);
}

void dropWork(Homework& entry, const std::string& pupilId) {
    if (entry.handIns.contains(pupilId) && !entry.isDamaged()) {
        changedWork(entry).rounds.erase(pupilId);
    }
    entry.handIns.erase(pupilId);
}

bool isLatest(const std::vector<Round>& rounds, const Homework& entry) {
    const Date when = rounds.empty() ? Date() : std::ranges::max(rounds, {}, &Round::when).when;
    return std::ranges::all_of(entry.work().rounds, [&](const auto& own) {
        return own.second.empty() || own.second.back().when <= when;
    });
}

} // namespace

std::string nameKey(const std::string& name) {
    Texts words = split(listHost().plain(replaced(name, ",", " ")), " ");
    std::ranges::sort(words);
    return joined(words);
}

bool shareAWord(const std::string& key, const std::string& otherKey) {
    const Texts words = split(key, " ");
    return std::ranges::find_first_of(words, split(otherKey, " ")) != words.end();
}

Texts namesIn(const std::string& list) {
    const std::string_view text = trimmed(list);
    Texts names;
    for (const std::string& line :
         splitAtMatches(text, contains(text, "\n") ? "\n" : "[,;，、\t]")) {
        names.push_back(
            tidyName(replaceMatches(line, R"(^\s*(?:\d+(?:[.)]\s|\t)|[-*•]\s)|[,;]\s*$)")));
    }
    std::erase(names, "");
    return names;
}

const Pupil* ClassBook::findPupil(const std::string& id) const {
    const auto found = std::ranges::find(pupils, id, &Pupil::id);
    return found == pupils.end() ? nullptr : &*found;
}

const Homework* ClassBook::findHomework(const std::string& id) const {
    const auto found = std::ranges::find(homework, id, &Homework::id);
    return found == homework.end() ? nullptr : &*found;
}

std::set<std::string> ClassBook::classes() const {
    std::set<std::string> names;
    for (const Pupil& each : pupils) {
        names.insert(each.className);
    }
    names.erase("");
    return names;
}

std::set<std::string> ClassBook::classesOf(const Homework& entry) const {
    std::set names{entry.className};
    for (const Pupil& each : pupils) {
        if (!entry.isAssigned && entry.handIns.contains(each.id)) {
            names.insert(each.className);
        }
    }
    names.erase("");
    return names;
}

std::vector<const Pupil*> ClassBook::pupilsIn(const std::string& className) const {
    std::vector<const Pupil*> found;
    for (const Pupil& each : pupils) {
        if (each.className == className) {
            found.push_back(&each);
        }
    }
    return inOrder(found);
}

std::vector<const Pupil*> ClassBook::pupilsOf(const Homework& entry) const {
    const auto names = classesOf(entry);
    std::vector<const Pupil*> found;
    for (const Pupil& each : pupils) {
        if (names.contains(each.className) || entry.handIns.contains(each.id)) {
            found.push_back(&each);
        }
    }
    return found;
}

std::string ClassBook::shownName(const Pupil& pupil) const {
    const auto earlier = std::count_if(pupils.data(), &pupil, [&](const Pupil& other) {
        return other.key == pupil.key && (other.className == pupil.className ||
                                          other.className.empty() || pupil.className.empty());
    });
    return pupil.name + (earlier > 0 ? " (" + std::to_string(earlier + 1) + ')' : "");
}

std::vector<const Pupil*> ClassBook::namesakes(const std::string& name) const {
    const std::string key = nameKey(name);
    std::vector<const Pupil*> found;
    for (const Pupil& each : pupils) {
        if (each.key == key || holds(each.typedNames, key)) {
            found.push_back(&each);
        }
    }
    return found;
}

void ClassBook::set(const Deck& deck, std::optional<LocalDay> due) {
    if (Homework& entry = entryFor(deck, Source::Teacher); !entry.isDamaged()) {
        entry.isSet = true;
        entry.due = due ? due : entry.due;
        takeDeck(entry, deck);
        for (auto& [pupilId, own] : entry.handIns) { // A later date is an extension.
            own.isLate &= !isForOneClass(entry) || own.last > entry.due;
        }
    }
}

void ClassBook::assign(const std::string& homeworkId, const std::string& className) {
    Homework& entry = *std::ranges::find(homework, homeworkId, &Homework::id);
    entry.className = className;
    entry.isAssigned = !className.empty();
}

bool ClassBook::isForOneClass(const Homework& entry) const {
    return entry.isAssigned || classes().size() == 1;
}

// One homework has much the same words. A deck of another title that only adds some, or only drops
// some, is a revision or a part. Pages that name no device left words out of a large deck.
Homework& ClassBook::entryFor(const Deck& deck, Source source) {
    constexpr double leastShare = 0.75;
    const auto words = identitiesIn(deck);
    Homework* best = nullptr;
    double bestShare = 0;
    for (Homework& entry : homework) {
        const bool hasId = holds(entry.deckIds, deck.id);
        const bool isNamed = hasId || entry.title == deck.title;
        if (!isNamed && (source == Source::Teacher || entry.isSet)) {
            continue;
        }
        const auto before = identitiesIn(entry.work().deck);
        const auto shared =
            std::ranges::count_if(words, [&](auto& word) { return before.contains(word); });
        const auto [fewer, more] = std::minmax({std::ssize(words), std::ssize(before)});
        const double share =
            static_cast<double>(shared) / static_cast<double>(std::max<std::ptrdiff_t>(more, 1));
        const bool isCorrected =
            share >= leastShare && (isNamed || shared < fewer || fewer == more);
        const bool isUnused = source == Source::Teacher && entry.handIns.empty() && share > 0;
        const bool goesById =
            source == Source::ResultWithoutDevice || isUnused || entry.isDamaged();
        if ((isCorrected || (hasId && goesById)) && share >= bestShare) {
            best = &entry;
            bestShare = share;
        }
    }
    Homework& entry = best ? *best : homework.emplace_back(Homework{randomId(shortIdSize)});
    if (best == nullptr && classes().size() == 1) {
        entry.className = *classes().begin();
    }
    addOnce(entry.deckIds, {deck.id});
    return entry;
}

// A name alone proves nothing where its pupil has other rounds of this homework. It takes a class's
// list to show that a new device, or one whose storage was cleared, is nobody else's.
const Pupil* ClassBook::senderOf(const Result& result, const Homework& entry,
                                 const std::set<std::string>& owners) const {
    std::vector<const Pupil*> named = namesakes(result.name);
    for (const Pupil& each : pupils) {
        if (holds(each.devices, result.device) ||
            (owners.contains(each.id) && holds(named, &each))) {
            return &each;
        }
    }
    const auto asked = classesOf(entry);
    const auto isAsked = [&](const Pupil* each) { return asked.contains(each->className); };
    if (entry.isAssigned || std::ranges::any_of(named, isAsked)) {
        std::erase_if(named,
                      [&](auto* each) { return !isAsked(each) && !each->className.empty(); });
    }
    const bool isOneClass = std::ranges::all_of(
        named, [&](const Pupil* each) { return each->className == named.front()->className; });
    for (const Pupil* each : named) {
        const auto own = entry.work().rounds.find(each->id);
        const bool hasOthers =
            own != entry.work().rounds.end() && !own->second.empty() && !result.rounds.empty();
        const bool isAlone = named.size() == 1 && !hasOthers &&
                             (isAsked(each) || each->devices.empty() || result.device.empty());
        if (isAlone || (isOneClass && each->typedNames.empty())) {
            return each;
        }
    }
    return nullptr;
}

ClassBook::Receipt ClassBook::add(const Result& result, LocalDay today) {
    Homework& entry =
        entryFor(result.deck, result.device.empty() ? Source::ResultWithoutDevice : Source::Result);
    if (entry.isDamaged()) {
        return {.homeworkId = entry.id, .isDamaged = true};
    }
    std::map<std::string_view, std::string> ownerOf;
    for (const Round& round : result.rounds) {
        ownerOf[round.id] = "";
    }
    std::set<std::string> owners;
    for (const auto& [pupilId, rounds] : entry.work().rounds) {
        for (const Round& round : rounds) {
            if (const auto found = ownerOf.find(round.id); found != ownerOf.end()) {
                owners.insert(found->second = pupilId);
            }
        }
    }
    const Pupil* known = senderOf(result, entry, owners);
    std::vector<Round> rounds = result.rounds;
    std::erase_if(rounds, [&](const Round& round) {
        return !ownerOf[round.id].empty() && (!known || ownerOf[round.id] != known->id);
    });
    if (rounds.empty() && !owners.empty()) {
        return {entry.id, shownName(*findPupil(*owners.begin()))};
    }

    Pupil& sender = known ? pupil(known->id) : enroll(result.name);
    addOnce(sender.devices, {result.device});
    addOnce(sender.typedNames, {nameKey(result.name)});
    if (!entry.isSet) {
        const Deck& before = entry.work().deck;
        entry.words = std::max(entry.words, result.wordsInAll);
        takeDeck(entry, isLatest(rounds, entry) ? joinedDecks(result.deck, before)
                                                : joinedDecks(before, result.deck));
    }
    const LocalDay played = rounds.empty() ? today : std::ranges::max(rounds, {}, &Round::day).day;
    const LocalDay day = std::min(result.day.value_or(played), today);
    // One deck may be set for several classes, each with a date of its own.
    entry.due = entry.due ? entry.due : result.due;
    const auto due = isForOneClass(entry) || !result.due ? entry.due : result.due;
    credit(entry, sender.id, {day, due && day > *due}, std::move(rounds));
    return {entry.id};
}

std::map<std::string, std::string> ClassBook::addPupilsOf(const ClassBook& other) {
    std::map<std::string, std::string> ownIds;
    std::set<std::string> taken;
    for (const Pupil& theirs : other.pupils) {
        auto same = std::ranges::find_if(pupils, [&](const Pupil& own) {
            return own.id == theirs.id || std::ranges::any_of(own.devices, [&](const auto& device) {
                       return holds(theirs.devices, device);
                   });
        });
        if (same == pupils.end()) { // One list may have been typed into both books.
            same = std::ranges::find_if(pupils, [&](const Pupil& own) {
                return own.key == theirs.key && own.className == theirs.className &&
                       (own.devices.empty() || theirs.devices.empty()) && !taken.contains(own.id) &&
                       !other.findPupil(own.id);
            });
        }
        Pupil& own = same == pupils.end() ? pupils.emplace_back(theirs) : *same;
        own.className = own.className.empty() ? theirs.className : own.className;
        if (holds(own.typedNames, own.key) && !holds(theirs.typedNames, theirs.key)) {
            rename(own.id, theirs.name); // A teacher has chosen that one.
        }
        addOnce(own.devices, theirs.devices);
        addOnce(own.typedNames, theirs.typedNames);
        taken.insert(ownIds[theirs.id] = own.id);
    }
    return ownIds;
}

void ClassBook::add(const ClassBook& other) {
    if (pupils.empty() && homework.empty()) {
        *this = other;
        return;
    }
    const auto ownIds = addPupilsOf(other);
    for (const Homework& theirs : other.homework) {
        if (theirs.isDamaged()) {
            continue;
        }
        const Deck& deck = theirs.work().deck;
        Homework& entry = entryFor(deck, Source::Teacher);
        addOnce(entry.deckIds, theirs.deckIds);
        if (!entry.isAssigned && (!theirs.className.empty() || entry.handIns.empty())) {
            entry.className = theirs.className;
            entry.isAssigned = theirs.isAssigned;
        }
        entry.due = entry.due ? entry.due : theirs.due;
        if (entry.isDamaged()) {
            entry.handIns.clear();
        }
        if (!entry.isSet || entry.isDamaged()) {
            entry.isSet = theirs.isSet;
            entry.words = std::max(entry.words, theirs.words);
            takeDeck(entry, theirs.isSet ? deck : joinedDecks(deck, entry.work().deck));
        }
        for (const auto& [pupilId, days] : theirs.handIns) {
            credit(entry, ownIds.at(pupilId), days, theirs.work().rounds.at(pupilId));
        }
    }
}

void ClassBook::listClass(const std::string& formerName, const std::string& name,
                          const Texts& names) {
    const std::string className = tidyName(name);
    const bool isFirstClass = classes().empty();
    Texts former;
    for (const Pupil* each :
         formerName.empty() ? std::vector<const Pupil*>() : pupilsIn(formerName)) {
        former.push_back(each->id);
        pupil(each->id).className.clear();
    }
    const auto isStillListed = [&](const Pupil& each) {
        return std::ranges::count(names, each.key, nameKey) > 0;
    };
    for (std::size_t line = 0; line < names.size(); ++line) {
        const std::string key = nameKey(names[line]);
        auto named = namesakes(names[line]);
        if (const Pupil* before = findPupil(valueAt(former, line));
            before != nullptr && shareAWord(before->key, key) && !isStillListed(*before)) {
            named.push_back(before);
        }
        std::erase_if(named, [](const Pupil* each) { return !each->className.empty(); });
        std::ranges::stable_sort(named, {}, [&](const Pupil* each) {
            return std::pair(!holds(former, each->id), each->key != key);
        });
        const std::string id = named.empty() ? enroll(names[line]).id : named.front()->id;
        rename(id, names[line]);
        pupil(id).className = className;
    }
    dropUnlistedWithoutWork();
    for (Homework& entry : homework) {
        if (entry.className == formerName && (isFirstClass || !formerName.empty())) {
            entry.className = className;
        }
    }
}

void ClassBook::rename(const std::string& pupilId, const std::string& name) {
    Pupil& renamed = pupil(pupilId);
    renamed.name = tidyName(name);
    renamed.key = nameKey(renamed.name);
}

void ClassBook::join(std::string pupilId, std::string intoId) {
    if (pupil(intoId).className.empty() && !pupil(pupilId).className.empty()) {
        std::swap(pupilId, intoId);
    }
    addOnce(pupil(intoId).devices, std::exchange(pupil(pupilId).devices, {}));
    addOnce(pupil(intoId).typedNames, std::exchange(pupil(pupilId).typedNames, {}));
    for (Homework& entry : homework) {
        if (entry.handIns.contains(pupilId) && !entry.isDamaged()) {
            credit(entry, intoId, entry.handIns[pupilId], entry.work().rounds.at(pupilId));
        }
        dropWork(entry, pupilId);
    }
    dropUnlistedWithoutWork();
}

void ClassBook::removePupil(std::string id) { // NOLINT(*-value-param): it may be the pupil's own.
    for (Homework& entry : homework) {
        dropWork(entry, id);
    }
    std::erase_if(pupils, [&](const Pupil& each) { return each.id == id; });
}

void ClassBook::removeClass(const std::string& name) {
    std::erase_if(homework, [&](const Homework& entry) {
        const auto isOfOthers = [&](const Pupil* each) {
            return !each->className.empty() && each->className != name;
        };
        return classesOf(entry).contains(name) &&
               (entry.className == name || !entry.handIns.empty()) &&
               std::ranges::none_of(pupilsOf(entry), isOfOthers);
    });
    for (const Pupil& each : std::vector(pupils)) {
        if (each.className == name) {
            removePupil(each.id);
        }
    }
    for (Homework& entry : homework) {
        if (entry.className == name) {
            assign(entry.id, {});
        }
    }
    dropUnlistedWithoutWork();
}

void ClassBook::removeHomework(const std::string& id) {
    std::erase_if(homework, [&](const Homework& entry) { return entry.id == id; });
    dropUnlistedWithoutWork();
}

// No page would lead to them.
void ClassBook::dropUnlistedWithoutWork() {
    std::erase_if(pupils, [&](const Pupil& each) {
        const auto hasTheirs = [&](const Homework& entry) {
            return entry.handIns.contains(each.id);
        };
        return each.className.empty() && std::ranges::none_of(homework, hasTheirs);
    });
}

Pupil& ClassBook::pupil(const std::string& id) {
    return *std::ranges::find(pupils, id, &Pupil::id);
}

Pupil& ClassBook::enroll(const std::string& name) {
    Pupil& added = pupils.emplace_back(Pupil{randomId(shortIdSize)});
    rename(added.id, name);
    return added;
}

} // namespace cardmatch
