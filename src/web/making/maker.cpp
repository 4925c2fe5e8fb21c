#include "maker.h"

#include "captions.h"
#include "deck_file.h"
#include "deck_link.h"
#include "pace.h"
#include "recording.h"
#include "saved_book.h"
#include "saved_deck.h"
#include "saved_draft.h"

namespace cardmatch {
namespace {

Json limitsView() {
    return {{"listBytes", limits::bytes.most},
            {"unpackedBytes", limits::unpackedBytes.most},
            {"cardText", longestCardText},
            {"pictures", mostPictures},
            {"deckTextBytes", deck_file::mostTextBytes},
            {"pictureSide", longestPreparedSide},
            {"pictureBytes", mostPreparedBytes},
            {"soundBytes", mostBytesOfSound},
            {"soundSeconds",
             std::chrono::duration_cast<std::chrono::seconds>(Pace::longestSound).count()},
            {"recordingRate", recordingRate},
            {"pageBytes", mostPageBytes},
            {"pagePhotoSide", longestPagePhotoSide},
            {"pagePhotoBytes", mostPagePhotoBytes},
            {"resultBytes", Inbox::mostBytes},
            {"bookBytes", mostBookBytes},
            {"message", PageOptions::longestMessage},
            {"newPerDay", {Lesson::usualNewPerDay, Lesson::mostNewPerDay}},
            {"linkBytes", deck_link::mostTextBytes}};
}

Json fileView(const std::string& name) {
    return {{"isPicture", isPictureFileName(name)},
            {"isSound", isSoundFileName(name)},
            {"entry", isPictureName(name) || isSoundName(name) ? deck_file::entryOf(name) : ""},
            {"portable", portableFileName(name)}};
}

} // namespace

Json Maker::answer(const Json& request) {
    const std::map<std::string_view, std::function<Json()>> actions{
        {"limits", limitsView},
        {"file", [&] { return fileView(memberText(request, "name")); }},
        {"read", [&] { return read(request); }},
        {"cards", [&] { return takeCards(request); }},
        {"files", [&] { return takeFiles(request); }},
        {"reading", [&] { return readingView(); }},
        {"choose", [&] { return choose(request); }},
        {"start", [&] { return start(request); }},
        {"edit", [&] { return edit(request); }},
        {"paste", [&] { return paste(request); }},
        {"view", [&] { return view(); }},
        {"rows", [&] { return rows(request); }},
        {"draft",
         [&] {
             return Json{{"text", draftText(draft_)},
                         {"title", draft_.title()},
                         {"files", mediaOf(draft_)},
                         {"changes", draft_.before() ? draft_.before()->id : ""},
                         {"hasWork", draft_.hasWork()}};
         }},
        {"keeping", [&] { return prepareKeeping(); }},
        {"load", [&] { return load(request); }},
        {"rename", [&] { return rename(request); }},
        {"place", [&] { return place(request); }},
        {"join", [&] { return join(request); }},
        {"openBook", [&] { return openBook(request); }},
        {"results", [&] { return readResults(request); }},
        {"useBook", [&] { return useBook(request); }},
        {"bookPage", [&] { return bookPage(request); }},
        {"share", [&] { return share(request); }},
        {"page", [&] { return page(request); }},
        {"link", [&] { return link(request); }}};
    return actions.at(memberText(request, "do"))();
}

DraftCell cellIn(const Json& request, const Draft& draft) {
    const Json& cell = member(request, "cell");
    return {static_cast<int>(numberOf(member(cell, "row"), 0, draft.size()).value_or(draft.size())),
            member(cell, "side") == 1 ? 1 : 0};
}

} // namespace cardmatch
