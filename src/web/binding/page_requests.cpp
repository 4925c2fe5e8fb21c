#include "page_requests.h"

#include <algorithm>
#include <array>

namespace cardmatch {
namespace {

// Both are in the order of their enumerations.
constexpr std::array missEnds{"timer", "timer-or-pick", "pick"};
constexpr std::array moves{"left",    "right", "up",     "down",  "row-start",
                           "row-end", "top",   "bottom", "first", "last"};

/// The first for a name that is not among them.
template <typename Enumeration>
Enumeration named(const Json& name, const auto& names) {
    const auto found = std::find(names.begin(), names.end(), textOf(name).value_or(""));
    return static_cast<Enumeration>(found == names.end() ? 0 : found - names.begin());
}

constexpr std::array waits{std::pair{"missTime", &Pace::missTime},
                           std::pair{"firstLook", &Pace::firstLook},
                           std::pair{"holdOff", &Pace::holdOff}, std::pair{"dwell", &Pace::dwell},
                           std::pair{"scanStep", &Pace::scanStep}};

} // namespace

int countIn(const Json& request, const char* key) {
    return static_cast<int>(numberOf(member(request, key), 0, INT32_MAX).value_or(0));
}

Time timeIn(const Json& request, const char* key) {
    return Time(numberOf(member(request, key), 0, INT64_MAX).value_or(0));
}

Cursor::Move moveNamed(const Json& name) {
    return named<Cursor::Move>(name, moves);
}

std::vector<Callout> calloutsIn(const Json& request) {
    std::vector<Callout> callouts;
    for (const Json& callout : member(request, "callouts")) {
        callouts.push_back({countIn(callout, "place"),
                            {0, 0, countIn(callout, "width"), countIn(callout, "height")}});
    }
    return callouts;
}

Pace paceOf(const Json& settings) {
    Pace pace{.missEnd = named<MissEnd>(member(settings, "missEnd"), missEnds),
              .showsNumbers = member(settings, "showNumbers") == true,
              .backsDiffer = member(settings, "differentBacks") == true};
    for (const auto& [key, wait] : waits) {
        const auto time = numberOf(member(settings, key), 0, Pace::longestWait.count());
        pace.*wait = time ? Time(*time) : pace.*wait;
    }
    return pace;
}

Json paceView(const Pace& pace) {
    Json json{{"missEnd", missEnds.at(static_cast<int>(pace.missEnd))},
              {"celebration", Pace::celebration.count()},
              {"longPress", Pace::longPress.count()},
              {"cornerSize", Pace::cornerSize},
              {"tremor", Pace::tremor}};
    for (const auto& [key, wait] : waits) {
        json[key] = (pace.*wait).count();
    }
    return json;
}

} // namespace cardmatch
