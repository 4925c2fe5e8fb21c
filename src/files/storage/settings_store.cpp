#include "settings_store.h"

#include "saved_pace.h"

#include <QJsonDocument>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr auto settingsFile = "settings.json";
constexpr int settingsVersion = 1;
/// Without it, "simple" was stored for everyone.
constexpr auto ownSimpleModeKey = "simpleIsOwn";

// In the order of their enumeration.
QStringList tableNames() {
    return {"felt", "light", "dark", "high-contrast"};
}

void overlay(QJsonObject& base, const QJsonObject& changes) {
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        base.insert(change.key(), change.value());
    }
}

QJsonObject ownPreferencesToJson(const Preferences& preferences) {
    QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromStdString(paceText(preferences.pace))).object();
    json["simple"] = preferences.isSimple;
    return json;
}

QJsonObject otherPreferencesToJson(const Preferences& preferences) {
    return {{"theme", preferences.theme},
            {"table", tableNames().at(static_cast<int>(preferences.table))},
            {"reduceMotion", preferences.reduceMotion},
            {"showClock", preferences.showClock},
            {"playSounds", preferences.playSounds},
            {"language", preferences.language},
            {"showNames", preferences.showNames},
            {"site", preferences.site}};
}

QJsonObject settingsToJson(const Settings& settings) {
    QJsonObject json{{"windowWidth", settings.windowSize.width()},
                     {"windowHeight", settings.windowSize.height()},
                     {"maximized", settings.maximized},
                     {"person", settings.person}};
    overlay(json, ownPreferencesToJson(settings.preferences));
    overlay(json, otherPreferencesToJson(settings.preferences));
    return json;
}

QJsonObject withDefaults(const QJsonObject& stored) {
    QJsonObject json = settingsToJson({});
    overlay(json, stored);
    return json;
}

/// A value of the wrong type or out of range becomes some other, valid value.
Settings settingsFromJson(const QJsonObject& json) {
    const auto table = std::max<qsizetype>(tableNames().indexOf(json["table"].toString()), 0);
    return {.preferences = {.pace = parsePace(QJsonDocument(json).toJson().toStdString()),
                            .theme = json["theme"].toString(),
                            .table = static_cast<TableKind>(table),
                            .reduceMotion = json["reduceMotion"].toBool(),
                            .showClock = json["showClock"].toBool(),
                            .playSounds = json["playSounds"].toBool(),
                            .language = json["language"].toString(),
                            .showNames = json["showNames"].toBool(),
                            .isSimple = json["simple"].toBool(),
                            .site = json["site"].toString()},
            .windowSize = {json["windowWidth"].toInt(), json["windowHeight"].toInt()},
            .maximized = json["maximized"].toBool(),
            .person = json["person"].toString()};
}

QJsonObject differences(const QJsonObject& now, const QJsonObject& before) {
    QJsonObject changes;
    for (auto entry = now.begin(); entry != now.end(); ++entry) {
        if (before[entry.key()] != entry.value()) {
            changes.insert(entry.key(), entry.value());
        }
    }
    return changes;
}

/// Settings are sound if reading them changes no value.
Parsed<QJsonObject> parseSettings(std::string_view text) {
    const QJsonObject stored = QJsonDocument::fromJson(QByteArrayView(text).toByteArray()).object();
    const QJsonObject json = withDefaults(stored);
    const int version = stored["version"].toInt();
    const bool isSound = version == settingsVersion &&
                         differences(settingsToJson(settingsFromJson(json)), json).isEmpty();
    return {isSound ? std::optional(stored) : std::nullopt, version > settingsVersion};
}

} // namespace

SettingsStore::SettingsStore(const QString& folder, Notify notify)
    : notify_(std::move(notify)), folder_(folder, notify_) {}

Settings SettingsStore::load(Repair repair) {
    const QJsonObject stored = read(repair);
    return stored.isEmpty() ? Settings{} : settingsFromJson(withDefaults(stored));
}

void SettingsStore::change(const Settings& now, const Settings& before) {
    overlay(unsaved_, differences(settingsToJson(now), settingsToJson(before)));
    flush();
}

void SettingsStore::passSharedSimpleMode(SettingsStore& heir) {
    if (const QJsonObject stored = read(Repair::Later);
        stored["simple"] == true && !stored.contains(ownSimpleModeKey)) {
        heir.change({.preferences = {.isSimple = true}}, {});
        change({}, {.preferences = {.isSimple = !heir.isFailing()}});
    }
}

void SettingsStore::restorePace() {
    overlay(unsaved_, ownPreferencesToJson({}));
    flush();
}

void SettingsStore::restoreOtherPreferences() {
    overlay(unsaved_, otherPreferencesToJson({}));
    flush();
}

void SettingsStore::flush() {
    if (unsaved_.isEmpty()) {
        return;
    }
    const auto fail = [this](const StorageNotice& notice) {
        notify_({StorageNotice::Kind::Unwritable, notice.path, notice.reason, Stored::Settings});
    };
    attempt(fail, [this] {
        const StoreFolder::Lock lock = folder_.lock();
        QJsonObject json = read(Repair::OrThrow);
        overlay(json, unsaved_);
        json["version"] = settingsVersion;
        if (unsaved_.contains("simple")) {
            json[ownSimpleModeKey] = true;
        }
        folder_.write(settingsFile, QJsonDocument(json).toJson());
        unsaved_ = {};
    });
}

QJsonObject SettingsStore::read(Repair repair) {
    const auto objects =
        folder_.read<QJsonObject>(settingsFile, Stored::Settings, repair, parseSettings);
    return objects.empty() ? QJsonObject() : objects.front();
}

} // namespace cardmatch
