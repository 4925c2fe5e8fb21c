#include "page_requests.h"

#include "lettering.h"

namespace cardmatch {
namespace {

// Both are in the order of their enumerations.
constexpr std::array targetKinds{"background", "card", "answer", "tool", "control", "dialog"};
constexpr std::array pointerKinds{"mouse", "other-button", "finger"};

} // namespace

int countIn(const Json& request, const char* key) {
    return static_cast<int>(numberOf(member(request, key), 0, INT32_MAX).value_or(0));
}

Time timeIn(const Json& request, const char* key) {
    return Time(numberOf(member(request, key), 0, INT64_MAX).value_or(0));
}

Extent extentIn(const Json& request) {
    return {countIn(request, "width"), countIn(request, "height")};
}

Target targetIn(const Json& request) {
    const Json& target = member(request, "target");
    return {named<Target::Kind>(member(target, "kind"), targetKinds), countIn(target, "index")};
}

Pointer pointerIn(const Json& request) {
    return {named<Pointer::Kind>(member(request, "kind"), pointerKinds),
            targetIn(request),
            countIn(request, "x"),
            countIn(request, "y"),
            timeIn(request, "time"),
            countIn(request, "id"),
            member(request, "isPrimary") != false};
}

Key keyIn(const Json& request) {
    return {memberText(request, "name"), targetIn(request), member(request, "withControl") == true,
            member(request, "withAlt") == true, member(request, "isRepeat") == true};
}

std::vector<Callout> calloutsIn(const Json& request) {
    std::vector<Callout> callouts;
    for (const Json& callout : member(request, "callouts")) {
        callouts.push_back({countIn(callout, "place"),
                            {0, 0, countIn(callout, "width"), countIn(callout, "height")}});
    }
    return callouts;
}

Json targetView(Target target) {
    return {{"kind", targetKinds.at(static_cast<int>(target.kind))}, {"index", target.index}};
}

Json letteringsFor(const Json& request) {
    const int width = countIn(request, "width");
    std::vector<Lettering> letterings;
    std::vector<double> sizes;
    for (const Json& text : request["texts"]) {
        const auto measure = [&](Wrap wrap) { return text["sizes"][static_cast<int>(wrap)]; };
        letterings.push_back(letteringOf(textOf(text["text"]).value_or(""), measure, width));
        if (text["isEvened"] == true) {
            sizes.push_back(letterings.back().size);
        }
    }
    const double largest = evenTypeSize(sizes, width);
    Json view = Json::array();
    for (const auto& [wrap, size] : letterings) {
        const bool isEvened = request["texts"][view.size()]["isEvened"] == true;
        view.push_back({{"wrap", static_cast<int>(wrap)},
                        {"size", width * (isEvened ? std::min(size, largest) : size)}});
    }
    return view;
}

} // namespace cardmatch
