#include "draft_edits.h"
#include "draft_words.h"
#include "keeping.h"
#include "maker.h"
#include "saved_deck.h"
#include "saved_draft.h"

namespace cardmatch {
namespace {

Json cellView(DraftCell cell) {
    return {{"row", cell.row}, {"side", cell.side}};
}

/// Nothing for one that cannot be made there.
std::optional<DraftEdit> editIn(const Json& request, const Draft& draft) {
    const std::string kind = memberText(request, "kind");
    const DraftCell cell = cellIn(request, draft);
    const bool isOn = member(request, "isOn") == true;
    const std::map<std::string_view, std::function<DraftEdit()>> edits{
        {"type", [&] { return typing(draft, cell, memberText(request, "text")); }},
        {"title", [&] { return retitling(draft, memberText(request, "text")); }},
        {"voice",
         [&] {
             return voicing(draft, cell.side, {memberText(request, "text"), isOn});
         }},
        {"swap", [&] { return swappingSides(draft); }},
        {"captions", [&] { return captioning(draft, isOn); }},
        {"words", [&] { return showingWords(draft, {cell}, isOn); }},
        {"picture", [&] { return detaching(draft, cell, &SideParts::picture); }},
        {"sound", [&] { return detaching(draft, cell, &SideParts::sound); }},
        {"insert", [&] { return insertingRow(draft, cell.row); }},
        {"delete", [&] { return deleting(draft, {cell.row}); }},
        {"down", [&] { return moving(draft, {cell.row}, 1); }}};
    const int rowsNeeded = kind == "down" ? 2 : static_cast<int>(kind == "delete");
    return cell.row + rowsNeeded <= draft.size() ? std::optional(edits.at(kind)()) : std::nullopt;
}

} // namespace

Json Maker::start(const Json& request) {
    typedIn_.reset();
    const std::string text = memberText(request, "text");
    const auto deck = parseDeck(text, listHost().plain).value;
    const auto recovered = deck ? Draft::of(deck->deck) : parseDraft(text).value;
    draft_ = recovered.value_or(Draft());
    return recovered.has_value() || text.empty();
}

Json Maker::edit(const Json& request) {
    const std::string kind = memberText(request, "kind");
    const DraftCell cell = cellIn(request, draft_);
    const auto typed =
        kind == "type" ? std::optional(std::pair(cell.row, cell.side)) : std::nullopt;
    if (std::exchange(typedIn_, typed) == typed && typed) {
        draft_.undo(); // A word is one step, however many letters it took.
    }
    if (kind == "undo" || kind == "redo") {
        const auto row = kind == "undo" ? draft_.undo() : draft_.redo();
        return row ? cellView({std::min(*row, draft_.size()), 0}) : Json();
    }
    if (kind == "enter") {
        return cellView(draft_.cellAfter(cell));
    }
    if (auto change = editIn(request, draft_)) {
        draft_.change(std::move(*change));
    }
    return nullptr;
}

Json Maker::paste(const Json& request) {
    const DraftCell cell = cellIn(request, draft_);
    const PastedCells cells =
        cellsOf({memberText(request, "text"), memberText(request, "html")}, 2 - cell.side);
    if (!cells.rows.empty()) {
        typedIn_.reset();
        draft_.change(filling(draft_, cell, cells.rows));
    }
    return DraftWords::pasted(cells);
}

Json Maker::prepareKeeping() {
    const Keeping keeping = Keeping::of(draft_, true);
    deck_ = keeping.deck;
    return {{"deck", deckView()},
            {"replaces", keeping.replaces},
            {"obstacle", keeping.obstacle},
            {"unfinishedAt", keeping.unfinishedAt ? cellView(*keeping.unfinishedAt) : Json()},
            {"askToLeaveOut", keeping.askToLeaveOut},
            {"askToReplace", keeping.askToReplace}};
}

Json Maker::view() const {
    const auto usesCaptions = draft_.usesCaptions();
    const auto hasPicture = [](const DraftRow& row) {
        return !row.sides[0].picture.empty() || !row.sides[1].picture.empty();
    };
    return {{"title", draft_.details().title},
            {"usualTitle", draft_.title()},
            {"isNew", !draft_.before()},
            {"size", draft_.size()},
            {"summary", DraftWords::summary(draft_)},
            {"voices", voicesToJson(draft_.details().voices)},
            {"usesCaptions", usesCaptions ? Json(*usesCaptions) : Json()},
            {"hasPictures", std::ranges::any_of(draft_.rows(), hasPicture)},
            {"canUndo", draft_.canUndo()},
            {"canRedo", draft_.canRedo()}};
}

Json Maker::rows(const Json& request) const {
    Json rows = Json::array();
    for (const Json& index : member(request, "rows")) {
        const DraftRow& row =
            draft_.row(static_cast<int>(numberOf(index, 0, draft_.size()).value_or(-1)));
        Json& sides = rows.emplace_back(Json::array());
        for (const SideParts& parts : row.sides) {
            sides.push_back({{"words", wordsOf(parts)},
                             {"showsWords", !parts.text.empty()},
                             {"picture", parts.picture},
                             {"sound", parts.sound},
                             {"isMissing", row.filledSides() == 1 && parts == SideParts()}});
        }
    }
    return rows;
}

} // namespace cardmatch
