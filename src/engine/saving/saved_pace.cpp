#include "saved_pace.h"

#include "json_fields.h"

namespace cardmatch {
namespace {

constexpr std::array missEndNames{"timer", "timer-or-pick", "pick"};
constexpr std::array waits{std::pair{"missTime", &Pace::missTime},
                           std::pair{"firstLook", &Pace::firstLook},
                           std::pair{"holdOff", &Pace::holdOff}, std::pair{"dwell", &Pace::dwell},
                           std::pair{"scanStep", &Pace::scanStep}};

} // namespace

std::string paceText(const Pace& pace) {
    Json json{{"missEnd", missEndNames.at(static_cast<int>(pace.missEnd))},
              {"matchesLeave", pace.matchesLeave ? Json(*pace.matchesLeave) : Json()},
              {"showNumbers", pace.showsNumbers},
              {"differentBacks", pace.backsDiffer},
              {"showLabels", pace.showsOwnNumbers},
              {"twoSwitches", pace.hasTwoSwitches}};
    for (const auto& [key, wait] : waits) {
        json[key] = (pace.*wait).count();
    }
    return jsonText(json);
}

Pace parsePace(std::string_view text) {
    const Json json = parseJson(text);
    Pace pace{.missEnd = named<MissEnd>(member(json, "missEnd"), missEndNames),
              .matchesLeave = flagOf(member(json, "matchesLeave")),
              .showsNumbers = member(json, "showNumbers") == true,
              .backsDiffer = member(json, "differentBacks") == true,
              .showsOwnNumbers = member(json, "showLabels") == true,
              .hasTwoSwitches = member(json, "twoSwitches") == true};
    for (const auto& [key, wait] : waits) {
        const auto time = numberOf(member(json, key), 0, Pace::longestWait.count());
        pace.*wait = time ? Time(*time) : pace.*wait;
    }
    return pace;
}

} // namespace cardmatch
