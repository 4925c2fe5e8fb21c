#include "saved_book.h"

#include "cell_text.h"
#include "json_fields.h"
#include "list_host.h"

namespace cardmatch {
namespace {

constexpr int bookVersion = 1;

std::optional<LocalDay> dayIn(const Json& json) {
    return parseIsoDay(textOf(json).value_or(""));
}

std::string workText(const PupilsWork& work) {
    Texts words;
    std::map<std::string_view, std::size_t> numbers;
    const auto numberOfWord = [&](const std::string& identity) {
        if (numbers.emplace(identity, words.size()).second) {
            words.push_back(identity);
        }
        return numbers[identity];
    };
    Json pupils = Json::object();
    for (const auto& [pupilId, rounds] : work.rounds) {
        Json& list = pupils[pupilId] = Json::array();
        for (const Round& round : rounds) {
            std::string picks;
            for (const Face face : round.picks) {
                picks += static_cast<char>('a' + face);
            }
            list.push_back({round.id, round.when.time_since_epoch().count(), isoDay(round.day),
                            joinNumbers(round.pairs, numberOfWord), picks});
        }
    }
    return jsonText(
        {{"deck", deckToJson(work.deck, work.deck.pairs)}, {"rounds", pupils}, {"words", words}});
}

std::optional<Round> roundIn(const Json& json, const Texts& words) {
    const auto day = json.is_array() && json.size() == 5 ? dayIn(json[2]) : std::nullopt;
    if (!day) {
        return std::nullopt;
    }
    Round round{textOf(json[0]).value_or(""),
                Date(Time(numberOf(json[1], 0, INT64_MAX / 2).value_or(0))), *day};
    for (const std::int64_t number : splitNumbers(json[3], std::ssize(words) - 1)) {
        round.pairs.push_back(words[number]);
    }
    for (const char letter : textOf(json[4]).value_or("")) {
        round.picks.push_back(letter - 'a');
    }
    return round.marks() ? std::optional(std::move(round)) : std::nullopt;
}

PupilsWork parseWork(const Homework& entry) {
    const Json json = parseJson(entry.storedWork);
    const Texts words = memberTexts(json, "words");
    PupilsWork work{deckFromJson(member(json, "deck"), listHost().plain).value_or(Deck())};
    for (const auto& [pupilId, days] : entry.handIns) {
        const Json& rounds = member(member(json, "rounds"), pupilId.c_str());
        std::vector<Round>& own = work.rounds[pupilId];
        for (const Json& each : rounds) {
            if (auto round = roundIn(each, words)) {
                own.push_back(std::move(*round));
            }
        }
        if (!rounds.is_array() || own.size() < rounds.size()) {
            return {};
        }
    }
    return work;
}

Json entryToJson(const Homework& entry) {
    Json json{{"id", entry.id},
              {"decks", entry.deckIds},
              {"title", entry.title},
              {"class", entry.className},
              {"set", entry.isSet},
              {"words", entry.words},
              {"assigned", entry.isAssigned},
              {"handIns", Json::object()}};
    if (entry.due) {
        json["due"] = isoDay(*entry.due);
    }
    for (const auto& [pupilId, days] : entry.handIns) {
        json["handIns"][pupilId] = {isoDay(days.last), days.isLate, days.known};
    }
    return json;
}

std::optional<Homework> entryFromJson(const Json& json, const std::set<std::string>& pupilIds) {
    const auto countIn = [](const Json& count) {
        return static_cast<int>(numberOf(count, 0, INT32_MAX / 100).value_or(0));
    };
    Homework entry{memberText(json, "id"),         memberTexts(json, "decks"),
                   memberText(json, "title"),      memberText(json, "class"),
                   dayIn(member(json, "due")),     member(json, "set") == true,
                   countIn(member(json, "words")), member(json, "assigned") == true};
    if (entry.id.empty() || !member(json, "handIns").is_object()) {
        return std::nullopt;
    }
    for (const auto& item : member(json, "handIns").items()) {
        const Json& values = item.value();
        const bool isList = values.is_array() && values.size() == 3;
        const auto day = isList ? dayIn(values[0]) : std::nullopt;
        if (!day) {
            return std::nullopt;
        }
        if (pupilIds.contains(item.key())) {
            entry.handIns[item.key()] = {*day, values[1] == true, countIn(values[2])};
        }
    }
    return entry;
}

std::optional<ClassBook> bookFromJson(const Json& head, Texts works) {
    const Json& json = member(head, "classBook");
    ClassBook book;
    std::set<std::string> ids;
    for (const Json& each : member(json, "pupils")) {
        const std::string name = memberText(each, "name");
        book.pupils.push_back({memberText(each, "id"), name, memberText(each, "class"),
                               memberTexts(each, "devices"), memberTexts(each, "typed"),
                               nameKey(name)});
        ids.insert(book.pupils.back().id);
    }
    for (const Json& each : member(json, "homework")) {
        auto entry = entryFromJson(each, ids);
        if (!entry || book.homework.size() == works.size()) {
            return std::nullopt;
        }
        entry->storedWork = std::move(works[book.homework.size()]);
        book.homework.push_back(std::move(*entry));
    }
    const bool isSound = json.is_object() && ids.size() == book.pupils.size() && !ids.contains("");
    return isSound ? std::optional(std::move(book)) : std::nullopt;
}

} // namespace

const PupilsWork& Homework::work() const {
    return readWork ? *readWork : readWork.emplace(parseWork(*this));
}

std::string bookText(const ClassBook& book) {
    Json json{{"pupils", Json::array()}, {"homework", Json::array()}};
    for (const Pupil& pupil : book.pupils) {
        json["pupils"].push_back({{"id", pupil.id},
                                  {"name", pupil.name},
                                  {"class", pupil.className},
                                  {"devices", pupil.devices},
                                  {"typed", pupil.typedNames}});
    }
    for (const Homework& entry : book.homework) {
        json["homework"].push_back(entryToJson(entry));
    }
    std::string text = jsonText({{"classBook", std::move(json)}, {"version", bookVersion}}) + '\n';
    for (const Homework& entry : book.homework) {
        text.append(entry.storedWork.empty() ? workText(entry.work()) : entry.storedWork) += '\n';
    }
    return text;
}

Parsed<ClassBook> parseBook(std::string_view text) {
    if (text.empty()) {
        return {ClassBook()};
    }
    const std::size_t end = std::min(text.find('\n'), text.size());
    Texts works = split(text.substr(end), "\n");
    std::erase_if(works, [](const std::string& line) { return trimmed(line).empty(); });
    return parseVersioned<ClassBook>(text.substr(0, end), bookVersion, [&](const Json& head) {
        return bookFromJson(head, std::move(works));
    });
}

bool isBookText(std::string_view text) {
    return contains(text.substr(0, 20), R"({"classBook")");
}

} // namespace cardmatch
