#include "maker.h"
#include "saved_book.h"

namespace cardmatch {
namespace {

Json placeView(const std::optional<BookPlace>& place) {
    return place ? Json{{"kind", place->kind},
                        {"homework", place->homework},
                        {"pupil", place->pupil},
                        {"class", place->className}}
                 : Json();
}

template <typename Kind>
Kind kindIn(const Json& json, Kind last) {
    return static_cast<Kind>(numberOf(member(json, "kind"), 0, static_cast<int>(last)).value_or(0));
}

BookPlace placeIn(const Json& request) {
    const Json& place = member(request, "place");
    return {kindIn(place, BookPlace::Kind::Pupil), memberText(place, "homework"),
            memberText(place, "pupil"), memberText(place, "class")};
}

LocalDay todayIn(const Json& request) {
    return parseIsoDay(memberText(request, "today")).value_or(LocalDay());
}

Json actionView(const BookAction& action) {
    Json fields = Json::array();
    for (const auto& [label, value, hasLines, choices] : action.fields) {
        fields.push_back({{"label", label},
                          {"value", value},
                          {"hasLines", hasLines},
                          {"choices", Json::array()}});
        for (const auto& [choice, name] : choices) {
            fields.back()["choices"].push_back(Json::array({choice, name}));
        }
    }
    return {{"kind", action.kind},
            {"label", action.label},
            {"place", placeView(action.place)},
            {"question", action.question},
            {"confirm", action.confirm},
            {"fields", fields}};
}

} // namespace

// There are several only if two tabs have stored theirs at the same moment.
Json Maker::openBook(const Json& request) {
    if (request.contains("names")) {
        book_ = {};
    }
    Texts damaged;
    for (const std::string& name : memberTexts(request, "names")) {
        const auto [book, isNewer] = parseBook(attachment_(name).value_or("?"));
        if (isNewer) {
            return {{"refusal", BookActions::unreadable(isNewer)}};
        }
        if (book) {
            book_.add(*book);
        } else {
            damaged.push_back(name);
        }
    }
    Texts deckIds;
    for (const Homework& entry : book_.homework) {
        if (entry.isSet || !entry.className.empty()) { // Else a pupil may have added it by mistake.
            deckIds.insert(deckIds.end(), entry.deckIds.begin(), entry.deckIds.end());
        }
    }
    return {{"deckIds", deckIds},
            {"damaged", damaged},
            {"warning", damaged.empty() ? "" : BookActions::unreadable(false)}};
}

Json Maker::readResults(const Json& request) {
    const std::string name = memberText(request, "name");
    const std::string how = memberText(request, "how");
    const std::string bytes = attachment_("file").value_or("");
    if (how == "begin") {
        inbox_ = Inbox(inflate_);
    } else if (how == "read") {
        inbox_.read(bytes, name);
    } else if (how == "large") {
        inbox_.skipAsLarge(name);
    } else if (how == "damaged") {
        inbox_.skipAsUnreadable(name, bytes);
    }
    const auto [names, isDocument] = Inbox::entriesAmong(memberTexts(request, "entries"));
    return {{"names", names},
            {"isDocument", isDocument},
            {"isMeant", how == "look" && Inbox::isMeantBy(name, bytes)}};
}

Json Maker::useBook(const Json& request) {
    BookActions actions{book_, todayIn(request), std::bind_front(&Maker::findDeck, this)};
    BookOutcome outcome{.isChanged = true};
    if (const Json& action = member(request, "action"); action.is_object()) {
        outcome = actions.perform(kindIn(action, BookAction::Kind::Save), placeIn(action),
                                  memberTexts(request, "answers"));
    } else if (request.contains("due")) {
        book_.set(deck_, parseIsoDay(memberText(request, "due")));
    } else {
        outcome = actions.receive(std::exchange(inbox_, Inbox(inflate_)));
    }
    file_ = std::move(outcome.file);
    deck_ = outcome.deck.value_or(deck_);
    return {{"place", placeView(outcome.place)},
            {"isChanged", outcome.isChanged},
            {"messages", outcome.messages},
            {"fileName", outcome.fileName},
            {"deck", outcome.deck ? deckView() : Json()}};
}

Json Maker::bookPage(const Json& request) {
    const BookPages pages{book_, todayIn(request), std::bind_front(&Maker::findDeck, this)};
    const BookPage page = pages.at(placeIn(request));
    Json view{{"title", page.title},       {"summary", page.summary},
              {"headings", page.headings}, {"back", placeView(page.back)},
              {"rows", Json::array()},     {"actions", Json::array()}};
    for (const auto& [cells, opens, standsOut] : page.rows) {
        view["rows"].push_back(
            {{"cells", cells}, {"opens", placeView(opens)}, {"standsOut", standsOut}});
    }
    for (const BookAction& action : page.actions) {
        view["actions"].push_back(actionView(action));
    }
    return view;
}

std::string Maker::takeFile(bool isBook) {
    return isBook ? bookText(book_) : std::exchange(file_, {});
}

} // namespace cardmatch
