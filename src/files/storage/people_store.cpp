#include "people_store.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr auto peopleFile = "people.jsonl";
constexpr int personVersion = 1;

/// No such id leads out of a folder.
bool isPersonId(const QString& id) {
    return !id.isEmpty() && std::ranges::all_of(id, [](QChar letter) {
        return (letter >= u'a' && letter <= u'z') || (letter >= u'0' && letter <= u'9');
    });
}

Parsed<Person> parsePerson(std::string_view text) {
    const QJsonObject json = QJsonDocument::fromJson(QByteArrayView(text).toByteArray()).object();
    const int version = json["version"].toInt();
    const qsizetype color =
        std::ranges::find(colorNames, json["color"].toString().toStdString()) - colorNames.begin();
    const Person person{json["id"].toString(), json["name"].toString(),
                        static_cast<Color>(color % numberOfColors)};
    const bool isNamed = Person::isName(person.name) || (person.isFirst() && person.name.isEmpty());
    const bool isSound =
        version == personVersion && isPersonId(person.id) && isNamed && color < numberOfColors;
    return {isSound ? std::optional(person) : std::nullopt, version > personVersion};
}

QByteArray personText(const Person& person) {
    const QJsonObject json{
        {"version", personVersion},
        {"id", person.id},
        {"name", person.name},
        {"color", QString::fromUtf8(colorNames.at(static_cast<int>(person.color)))}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void putPerson(std::vector<Person>& people, const Person& person) {
    if (const auto place = std::ranges::find(people, person.id, &Person::id);
        place != people.end()) {
        *place = person;
    } else {
        people.push_back(person);
    }
}

} // namespace

PeopleStore::PeopleStore(const Folders& folders, Notify notify)
    : folders_(folders), folder_(folders.data, std::move(notify)) {}

Person PeopleStore::add(const Person& newcomer) {
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<Person> people = load(Repair::OrThrow);
    for (const Person& person : people) {
        if (person.isCalled(newcomer.name)) {
            return person;
        }
    }
    // Another window may have taken the id meanwhile.
    people.push_back({Person::newcomer(newcomer.name, people).id, newcomer.name, newcomer.color});
    folder_.writeLines(peopleFile, people, personText);
    return people.back();
}

void PeopleStore::change(const Person& person) {
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<Person> people = load(Repair::OrThrow);
    putPerson(people, person);
    folder_.writeLines(peopleFile, people, personText);
}

void PeopleStore::keep(const Person& person) {
    if (!person.isFirst() && std::ranges::count(load(Repair::Later), person.id, &Person::id) == 0) {
        change(person);
    }
}

// The list changes first, so that a kill leaves no one with a part of their games.
void PeopleStore::remove(const Person& person) {
    if (person.isFirst()) {
        return;
    }
    const StoreFolder::Lock lock = folder_.lock();
    std::vector<Person> people = load(Repair::OrThrow);
    std::erase_if(people, [&](const Person& other) { return other.id == person.id; });
    folder_.writeLines(peopleFile, people, personText);
    QDir(folders_.of(person).data).removeRecursively();
}

std::vector<Person> PeopleStore::load(Repair repair) {
    std::vector<Person> people{Person()};
    for (const Person& person :
         folder_.read<Person>(peopleFile, Stored::People, repair, parsePerson)) {
        putPerson(people, person);
    }
    return people;
}

} // namespace cardmatch
