#include "format_libraries.h"
#include "formats.h"
#include "separators.h"
#include "word_list.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <protozero/pbf_reader.hpp>
#include <ranges>

namespace cardmatch {
namespace {

/// The newest comes first. Beside it, an older one holds only a note that asks for a newer Anki.
constexpr std::array collectionNames{"collection.anki21b", "collection.anki21", "collection.anki2"};

std::string validUtf8(std::string_view bytes) {
    return decodeText(bytes, "UTF-8").value_or(DecodedText()).text;
}

/// Every value of one field of a Protocol Buffers message, for a field of text, bytes or messages.
Texts protobufValues(const std::string& message, protozero::pbf_tag_type field, ListJob& job) {
    Texts values;
    try {
        for (protozero::pbf_reader reader(message);
             reader.next(field, protozero::pbf_wire_type::length_delimited) &&
             job.allows(values.size(), limits::rows);) {
            values.push_back(reader.get_string());
        }
    } catch (const protozero::exception&) {
        job.refuse(Refusal::damaged);
    }
    return values;
}

QJsonObject jsonObjectOf(const std::string& json, ListJob& job) {
    return job.allows(json.size(), {Limit::tagSize, 8'000'000})
               ? QJsonDocument::fromJson(QByteArray::fromStdString(json)).object()
               : QJsonObject();
}

struct NoteType {
    std::string name;
    Texts fields;
    std::string question; ///< The template of its first card's front.
    std::string answer;

    /// The fields that a template shows, in its order, with the filters that stand before each.
    [[nodiscard]] std::vector<std::pair<int, std::string>>
    replacementsIn(const std::string& card) const {
        std::vector<std::pair<int, std::string>> found;
        for (const Match& match : allMatches(replaceMatches(card, "(?s)<!--.*?-->"),
                                             R"(\{\{(?![#^/])([^{}]*:)?([^{}:]+)\}\})")) {
            if (const auto field = std::ranges::find(fields, trimmed(match.groups[2]));
                field != fields.end()) {
                found.emplace_back(field - fields.begin(), match.groups[1]);
            }
        }
        return found;
    }
};

class Collection {
public:
    Collection(std::string database, ListJob& job) : database_(std::move(database)), job_(job) {
        constexpr int firstSchemaWithTables = 15;
        Texts collection{{}, {}};
        forEachRow("SELECT ver, models FROM col LIMIT 1",
                   [&](const Texts& row) { collection = row; });
        if (wholeNumberOf(collection[0]) >= firstSchemaWithTables) {
            readTypeTables();
        } else {
            readTypes(jsonObjectOf(collection[1], job));
        }
        forEachRow("SELECT mid, flds FROM notes ORDER BY id",
                   std::bind_front(&Collection::addNote, this));
        std::ranges::stable_sort(groups_, std::greater(),
                                 [](const Group& group) { return group.notes.size(); });
    }

    [[nodiscard]] Sheet read() const {
        std::vector<SheetOffer> offers;
        offers.reserve(groups_.size());
        for (const Group& group : groups_) {
            offers.push_back({group.type.name, [&] { return sheetOf(group); }});
        }
        return chooseSheet(offers, job_);
    }

private:
    struct Group {
        NoteType type; ///< Of its first note.
        std::vector<SheetRow> notes;
    };

    void forEachRow(const char* query, const std::function<void(const Texts&)>& visit) {
        std::size_t rows = 0;
        const auto visitWithin = [&](const Texts& row) {
            visit(row);
            return job_.allows(++rows, limits::rows);
        };
        if (!formatsPlugin().querySqlite(database_, query, visitWithin)) {
            job_.refuse(Refusal::damaged);
        }
    }

    void readTypes(const QJsonObject& models) {
        const auto text = [](const QJsonValue& value) { return value.toString().toStdString(); };
        for (const QString& id : models.keys()) {
            const QJsonValue card = models[id]["tmpls"][0];
            NoteType& type = types_[id.toStdString()] = {
                text(models[id]["name"]), {}, text(card["qfmt"]), text(card["afmt"])};
            for (const QJsonValue field : models[id]["flds"].toArray()) {
                type.fields.push_back(text(field["name"]));
            }
        }
    }

    void readTypeTables() {
        forEachRow("SELECT id, name FROM notetypes",
                   [&](const Texts& row) { types_[row[0]].name = validUtf8(row[1]); });
        forEachRow("SELECT ntid, name FROM fields ORDER BY ntid, ord",
                   [&](const Texts& row) { types_[row[0]].fields.push_back(validUtf8(row[1])); });
        forEachRow("SELECT ntid, config FROM templates WHERE ord = 0", [&](const Texts& row) {
            types_[row[0]].question = validUtf8(valueAt(protobufValues(row[1], 1, job_), 0));
            types_[row[0]].answer = validUtf8(valueAt(protobufValues(row[1], 2, job_), 0));
        });
    }

    void addNote(const Texts& row) {
        NoteType& own = types_[row[0]];
        own.fields.resize(std::min<std::size_t>(own.fields.size(), mostListColumns + 1));
        Texts cells = splitPlainly(validUtf8(row[1]), "\x1F");
        job_.allows(bytes_ += row[1].size(), limits::bytes);
        job_.allows(fields_ += cells.size(), limits::cells);
        if (!filters_.contains(row[0])) {
            filters_[row[0]] = own.replacementsIn(own.answer + own.question);
        }
        showReadings(cells, filters_[row[0]]);
        const bool isCloze =
            contains(own.question, "cloze:") && std::ranges::any_of(cells, hasCloze);
        const auto [group, isNew] = byFields_.try_emplace(
            own.fields.size() > 2 && !isCloze ? own.fields : Texts(), groups_.size());
        if (isNew) {
            groups_.push_back({isCloze ? NoteType{own.name} : own});
        }
        std::vector<SheetRow>& notes = groups_[group->second].notes;
        notes.push_back({static_cast<int>(notes.size()) + 1, cells});
    }

    /// A field such as 犬[いぬ] loses its readings, as ruby does, unless the card shows only those.
    static void showReadings(Texts& cells,
                             const std::vector<std::pair<int, std::string>>& filters) {
        for (const auto& [field, filter] : std::views::reverse(filters)) {
            const std::size_t kept = contains(filter, "kana:") ? 2 : 1;
            if (field < std::ssize(cells) &&
                (kept == 2 || contains(filter, "kanji:") || contains(filter, "furigana:"))) {
                cells[field] = replaceMatches(cells[field], R"( ?([^ >\]]+?)\[(?!sound:)(.+?)\])",
                                              [&](const Texts& groups) { return groups[kept]; });
            }
        }
    }

    // What is to be typed is the answer, wherever it stands. What must be revealed is not shown.
    [[nodiscard]] Sheet sheetOf(const Group& group) const {
        Sheet sheet(job_);
        sheet.mayHaveHeader = false;
        sheet.declaredNames = group.type.fields;
        for (const std::string* card : {&group.type.question, &group.type.answer}) {
            for (const auto& [field, filter] : group.type.replacementsIn(*card)) {
                const bool asks = card == &group.type.question && !contains(filter, "type:");
                if (!matches(filter, "hint:|tts ") && !holds(sheet.questionColumns, field) &&
                    !holds(sheet.answerColumns, field)) {
                    (asks ? sheet.questionColumns : sheet.answerColumns).push_back(field);
                }
            }
        }
        for (const SheetRow& note : group.notes) {
            addAnkiNote(note, true, sheet);
        }
        return sheet;
    }

    std::string database_;
    ListJob& job_;
    std::map<std::string, NoteType> types_; ///< By id, as are the filters.
    std::map<std::string, std::vector<std::pair<int, std::string>>> filters_;
    std::vector<Group> groups_;
    std::map<Texts, std::size_t> byFields_;
    std::size_t bytes_ = 0;
    std::size_t fields_ = 0;
};

/// The archive numbers its media. This gives each one's entry by the name that notes use.
QHash<QString, QString> mediaEntriesOf(const std::string& list, bool isLatest, ListJob& job) {
    QHash<QString, QString> entries;
    int number = 0;
    for (const std::string& entry : isLatest ? protobufValues(list, 1, job) : Texts()) {
        entries.insert(QString::fromStdString(valueAt(protobufValues(entry, 1, job), 0)),
                       QString::number(number++));
    }
    const QJsonObject names = isLatest ? QJsonObject() : jsonObjectOf(list, job);
    for (auto name = names.begin(); name != names.end(); ++name) {
        entries.insert(name->toString().normalized(QString::NormalizationForm_C), name.key());
    }
    return entries;
}

} // namespace

std::optional<Sheet> readAnkiPackage(const ZipReader& archive, MediaReader& read, ListJob& job) {
    const auto* const collection = std::ranges::find_if(
        collectionNames, [&](const char* name) { return archive.contains(name); });
    if (collection == collectionNames.end()) {
        return std::nullopt;
    }
    const bool isLatest = collection == collectionNames.begin();
    // What is damaged counts as missing.
    const auto unpack = [read, isLatest](const QString& entry) {
        const std::string bytes = read(entry).toStdString();
        return isLatest ? formatsPlugin().unpackZstd(bytes, limits::unpackedBytes.most) : bytes;
    };
    std::string database = unpack(*collection);
    job.allows(database.size(), limits::unpackedBytes);
    read = [unpack, entries = mediaEntriesOf(unpack("media"), isLatest, job)](const QString& name) {
        return QByteArray::fromStdString(
            unpack(entries.value(name.normalized(QString::NormalizationForm_C))));
    };
    return Collection(std::move(database), job).read();
}

} // namespace cardmatch
