#include "anki_package.h"

#include "anki_notes.h"
#include "refusals.h"
#include "sheet_choice.h"
#include "sqlite_database.h"
#include "table_text.h"
#include "zstd_unpacking.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <protozero/pbf_reader.hpp>

namespace cardmatch {
namespace {

/// The newest comes first. Beside it, an older one holds only a note that asks for a newer Anki.
constexpr std::array collectionNames{"collection.anki21b", "collection.anki21", "collection.anki2"};

/// Every value of one field of a Protocol Buffers message, for a field of text, bytes or messages.
QByteArrayList protobufValues(const QByteArray& message, protozero::pbf_tag_type field,
                              const QString& source) {
    QByteArrayList values;
    try {
        protozero::pbf_reader reader(message.constData(), message.size());
        while (reader.next(field, protozero::pbf_wire_type::length_delimited)) {
            if (values.size() == mostListRows) {
                throw tooComplexError(source);
            }
            const protozero::data_view value = reader.get_view();
            values.emplace_back(value.data(), static_cast<qsizetype>(value.size()));
        }
    } catch (const protozero::exception&) {
        throw damagedError(source);
    }
    return values;
}

QJsonObject jsonObjectOf(const QByteArray& json, const QString& source) {
    constexpr qsizetype mostJsonBytes = 8'000'000;
    if (json.size() > mostJsonBytes) {
        throw tooComplexError(source);
    }
    return QJsonDocument::fromJson(json).object();
}

struct NoteType {
    QString name;
    QStringList fields;
    QString question; ///< The template of its first card's front.
    QString answer;
};

using NoteTypes = QHash<QByteArray, NoteType>; ///< By id.

NoteTypes noteTypesInJson(const QJsonObject& models) {
    NoteTypes types;
    for (auto model = models.begin(); model != models.end(); ++model) {
        const QJsonValue description = *model;
        const QJsonValue card = description["tmpls"][0];
        NoteType type{.name = description["name"].toString(),
                      .question = card["qfmt"].toString(),
                      .answer = card["afmt"].toString()};
        for (const QJsonValue field : description["flds"].toArray()) {
            type.fields.append(field["name"].toString());
        }
        types.insert(model.key().toUtf8(), type);
    }
    return types;
}

NoteTypes noteTypesInTables(const SqliteDatabase& database, const QString& source) {
    NoteTypes types;
    database.forEachRow("SELECT id, name FROM notetypes", [&](const QByteArrayList& row) {
        types[row[0]].name = QString::fromUtf8(row[1]);
    });
    database.forEachRow(
        "SELECT ntid, name FROM fields ORDER BY ntid, ord",
        [&](const QByteArrayList& row) { types[row[0]].fields.append(QString::fromUtf8(row[1])); });
    database.forEachRow(
        "SELECT ntid, config FROM templates WHERE ord = 0", [&](const QByteArrayList& row) {
            types[row[0]].question = QString::fromUtf8(protobufValues(row[1], 1, source).value(0));
            types[row[0]].answer = QString::fromUtf8(protobufValues(row[1], 2, source).value(0));
        });
    return types;
}

NoteTypes readNoteTypes(const SqliteDatabase& database, const QString& source) {
    constexpr int firstSchemaWithTables = 15;
    QByteArrayList collection{{}, {}};
    database.forEachRow("SELECT ver, models FROM col LIMIT 1",
                        [&](const QByteArrayList& row) { collection = row; });
    NoteTypes types = collection[0].toInt() >= firstSchemaWithTables
                          ? noteTypesInTables(database, source)
                          : noteTypesInJson(jsonObjectOf(collection[1], source));
    for (NoteType& type : types) {
        type.fields = type.fields.mid(0, mostListColumns + 1);
    }
    return types;
}

/// The fields that a template shows, in its order. Those to be typed or revealed do not count.
QList<int> fieldsShownBy(const QString& cardTemplate, const QStringList& fields) {
    static const QRegularExpression replacement(R"(\{\{(?![#^/]|type:|hint:|tts )([^{}]++)\}\})");
    QList<int> shown;
    for (const QRegularExpressionMatch& match : replacement.globalMatch(cardTemplate)) {
        const auto index =
            static_cast<int>(fields.indexOf(match.captured(1).section(u':', -1).trimmed()));
        if (index >= 0 && !shown.contains(index)) {
            shown.append(index);
        }
    }
    return shown;
}

struct NoteGroup {
    NoteType type; ///< Of its first note.
    std::vector<SheetRow> notes;
};

std::vector<NoteGroup> readNoteGroups(const SqliteDatabase& database, const QString& source) {
    const NoteTypes types = readNoteTypes(database, source);
    std::vector<NoteGroup> groups;
    QHash<QStringList, std::size_t> byFields;
    qsizetype bytes = 0;
    qsizetype fields = 0;
    database.forEachRow("SELECT mid, flds FROM notes ORDER BY id", [&](const QByteArrayList& row) {
        NoteType type = types.value(row[0]);
        QStringList cells = splitPlainly(QString::fromUtf8(row[1]), u"\x1F");
        bytes += row[1].size();
        fields += cells.size();
        if (bytes > mostListBytes || fields > mostListCells) {
            throw tooComplexError(source);
        }
        if (const auto cloze = std::ranges::find_if(cells, hasCloze);
            cloze != cells.end() && type.question.contains(u"cloze:")) {
            const auto audio = std::ranges::find_if(cells, isOnlyAnkiSound);
            cells = QStringList{*cloze, audio != cells.end() ? *audio : QString()};
            type = {.name = type.name};
        }
        const QStringList key = type.fields.size() > 2 ? type.fields : QStringList();
        if (!byFields.contains(key)) {
            byFields.insert(key, groups.size());
            groups.push_back({type});
        }
        std::vector<SheetRow>& notes = groups[byFields.value(key)].notes;
        notes.push_back({static_cast<int>(notes.size()) + 1, cells});
    });
    std::ranges::stable_sort(groups, std::greater(),
                             [](const NoteGroup& group) { return group.notes.size(); });
    return groups;
}

Sheet sheetOfNotes(const NoteGroup& group, const QString& source) {
    const NoteType& type = group.type;
    Sheet sheet(source);
    sheet.unit = Sheet::Unit::Row;
    sheet.mayHaveHeader = false;
    sheet.declaredNames = type.fields;
    sheet.questionColumns = fieldsShownBy(type.question, type.fields);
    sheet.answerColumns = fieldsShownBy(type.answer, type.fields);
    sheet.answerColumns.removeIf([&](int field) { return sheet.questionColumns.contains(field); });
    addAnkiNotes(group.notes, true, sheet);
    return sheet;
}

/// The archive numbers its media. This gives each one's entry by the name that notes use.
QHash<QString, QString> mediaEntriesOf(const QByteArray& list, bool isLatest,
                                       const QString& source) {
    QHash<QString, QString> entries;
    if (isLatest) {
        int number = 0;
        for (const QByteArray& entry : protobufValues(list, 1, source)) {
            entries.insert(QString::fromUtf8(protobufValues(entry, 1, source).value(0)),
                           QString::number(number++));
        }
    } else {
        const QJsonObject names = jsonObjectOf(list, source);
        for (auto name = names.begin(); name != names.end(); ++name) {
            entries.insert(name->toString().normalized(QString::NormalizationForm_C), name.key());
        }
    }
    return entries;
}

} // namespace

bool isAnkiPackage(const ZipReader& archive) {
    return std::ranges::any_of(collectionNames,
                               [&](const char* name) { return archive.contains(name); });
}

Sheet readAnkiPackage(const std::shared_ptr<ZipReader>& archive, const QString& source,
                      const ListOptions& options) {
    const auto* const collection = std::ranges::find_if(
        collectionNames, [&](const char* name) { return archive->contains(name); });
    const bool isLatest = collection == collectionNames.begin();
    const auto unpack = [archive, isLatest, source](const QString& entry) {
        if (!archive->contains(entry)) {
            return QByteArray();
        }
        const QByteArray content = archive->read(entry, mostUnpackedBytes);
        return isLatest ? unpackZstd(content, source) : content;
    };

    const std::vector<NoteGroup> groups =
        readNoteGroups(SqliteDatabase(unpack(*collection), source), source);
    std::vector<SheetOffer> offers;
    offers.reserve(groups.size());
    for (const NoteGroup& group : groups) {
        offers.push_back({group.type.name, [&] { return sheetOfNotes(group, source); }});
    }
    Sheet sheet = chooseSheet(offers, source, options);
    sheet.findings.readMedia =
        [unpack, entries = mediaEntriesOf(unpack("media"), isLatest, source)](const QString& name) {
            return unpack(entries.value(name.normalized(QString::NormalizationForm_C)));
        };
    return sheet;
}

} // namespace cardmatch
