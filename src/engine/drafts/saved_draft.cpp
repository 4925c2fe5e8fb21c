#include "saved_draft.h"

#include "json_fields.h"
#include "list_host.h"
#include "saved_deck.h"

#include <set>

namespace cardmatch {
namespace {

constexpr int draftVersion = 1;
constexpr std::array<std::pair<const char*, std::string SideParts::*>, 4> partKeys{
    {{"text", &SideParts::text},
     {"picture", &SideParts::picture},
     {"sound", &SideParts::sound},
     {"name", &SideParts::name}}};

bool namesOnlyOwnFiles(const SideParts& parts) {
    return (parts.picture.empty() || isPictureName(parts.picture)) &&
           (parts.sound.empty() || isSoundName(parts.sound));
}

std::optional<Draft> draftFromJson(const Json& json) {
    const auto before = parseDeck(memberText(json, "before"), listHost().plain).value;
    if (!member(json, "rows").is_array() || before.has_value() != json.contains("before")) {
        return std::nullopt;
    }
    Draft draft = before ? Draft::of(before->deck) : Draft();
    DraftEdit edit{.count = draft.size(), .details = draft.details()};
    edit.details.title = memberText(json, "title");
    edit.details.voices = voicesFromJson(member(json, "voices"));
    for (const Json& stored : member(json, "rows")) {
        const auto from = numberOf(member(stored, "from"), 0, draft.size() - 1);
        DraftRow& row = edit.rows.emplace_back(draft.row(static_cast<int>(from.value_or(-1))));
        for (const auto& [key, part] : partKeys) {
            row.sides[0].*part = memberText(member(stored, "first"), key);
            row.sides[1].*part = memberText(member(stored, "second"), key);
        }
        if (!std::ranges::all_of(row.sides, namesOnlyOwnFiles)) {
            return std::nullopt;
        }
    }
    if (member(json, "changed") == true) {
        draft.change(std::move(edit));
        draft.forgetSteps();
    }
    return draft;
}

} // namespace

std::string draftText(const Draft& draft) {
    Json json{{"version", draftVersion},
              {"title", draft.details().title},
              {"changed", draft.hasWork()},
              {"voices", voicesToJson(draft.details().voices)},
              {"rows", Json::array()}};
    std::map<std::string, std::size_t> places;
    if (draft.before()) {
        json["before"] = deckText(*draft.before());
        for (const Pair& pair : draft.before()->pairs) {
            places.emplace(identityOf(pair), &pair - draft.before()->pairs.data());
        }
    }
    for (const DraftRow& row : draft.rows()) {
        Json& stored = json["rows"].emplace_back(Json::object());
        for (const auto& [key, part] : partKeys) {
            for (const int side : {0, 1}) {
                if (const std::string& value = row.sides.at(side).*part; !value.empty()) {
                    stored[side == 0 ? "first" : "second"][key] = value;
                }
            }
        }
        if (const auto from = row.isRead && !places.empty()
                                  ? places.find(identityOf(row.origin->pair))
                                  : places.end();
            from != places.end()) {
            stored["from"] = from->second;
        }
    }
    return jsonText(json);
}

Parsed<Draft> parseDraft(std::string_view text) {
    return parseVersioned<Draft>(text, draftVersion, draftFromJson);
}

Texts mediaOf(const Draft& draft) {
    std::set<std::string> names;
    for (const DraftRow& row : draft.rows()) {
        names.insert(
            {row.sides[0].picture, row.sides[0].sound, row.sides[1].picture, row.sides[1].sound});
    }
    for (const Pair& pair :
         draft.before() ? std::span(draft.before()->pairs) : std::span<const Pair>()) {
        names.insert(
            {pair.first.picture, pair.first.sound, pair.second.picture, pair.second.sound});
    }
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace cardmatch
