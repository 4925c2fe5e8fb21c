#include "reading_json.h"

#include "list_words.h"

namespace cardmatch {
namespace {

constexpr std::array<std::pair<const char*, std::optional<std::string> ListOptions::*>, 4>
    textOptions{{{"separator", &ListOptions::separator},
                 {"rowSeparator", &ListOptions::rowSeparator},
                 {"encoding", &ListOptions::encoding},
                 {"sheet", &ListOptions::sheet}}};

} // namespace

Json optionsToJson(const ListOptions& options) {
    Json json = Json::object();
    if (options.columns) {
        json["columns"] = {options.columns->first, options.columns->second};
    }
    if (options.header) {
        json["header"] = *options.header;
    }
    for (const auto& [key, option] : textOptions) {
        if (const auto& value = options.*option) {
            json[key] = *value;
        }
    }
    return json;
}

ListOptions optionsFromJson(const Json& json) {
    ListOptions options{.header = flagOf(member(json, "header"))};
    if (const Json& columns = member(json, "columns"); columns.size() == 2) {
        options.columns = {columns[0], columns[1]};
    }
    for (const auto& [key, option] : textOptions) {
        options.*option = textOf(member(json, key));
    }
    return options;
}

Json readingToJson(const Reading& reading) {
    Json json{{"title", reading.title},
              {"used", optionsToJson(reading.notes.used)},
              {"languages", {reading.voices[0].language, reading.voices[1].language}}};
    for (const ReadPair& pair : reading.pairs) {
        for (const auto& [source, files] : pair.sides) {
            json["sides"].push_back({source, files.picture, files.sound});
        }
    }
    std::ranges::transform(reading.notes.skipped, std::back_inserter(json["skipped"]),
                           ListWords::skip);
    std::ranges::transform(reading.notes.doubts, std::back_inserter(json["doubts"]),
                           ListWords::doubt);
    return json;
}

} // namespace cardmatch
