#include "draft_edits.h"
#include "draft_words.h"
#include "list_cards.h"
#include "list_words.h"
#include "maker.h"
#include "reading_json.h"
#include "separators.h"

namespace cardmatch {
namespace {

PreparedFile preparedFileIn(const Json& file) {
    return {memberText(file, "name"), memberText(file, "prepared"), memberText(file, "problem"),
            memberText(file, "soundBeside")};
}

/// The pictures and sounds that the page is to prepare. `beside` came along with the list.
Json wantedFiles(const Reading& list, const Texts& beside) {
    Json files = Json::object();
    const auto want = [&](const std::string& name) {
        const HeldPicture held =
            list.heldPictures.contains(name) ? list.heldPictures.at(name) : HeldPicture{name};
        const std::string plainName = listHost().plain(fileNameOf(replaced(held.entry, "\\", "/")));
        const auto neighbor = std::ranges::find(beside, plainName, listHost().plain);
        files[name] = {{"entry", held.entry},
                       {"base64", held.base64},
                       {"margins", held.margins},
                       {"isInInches", held.isInInches},
                       {"beside", neighbor == beside.end() ? "" : *neighbor},
                       {"name", neighbor == beside.end() ? fileNameOf(name) : *neighbor},
                       {"soundBeside", soundBeside(plainName, beside)}};
    };
    for (const ReadPair& pair : list.pairs) {
        for (const auto& [source, named] : pair.sides) {
            for (const std::string& name :
                 {named.picture, named.sound, soundBeside(fileNameOf(named.picture), beside)}) {
                if (!name.empty() && !files.contains(name)) {
                    want(name);
                }
            }
        }
    }
    return files;
}

/// Each with one of the list's own words.
Json encodingsView(const ReadingNotes& notes) {
    Json choices = Json::array();
    for (const std::string& name : notes.encodingSample.empty() ? Texts() : usualEncodings()) {
        if (const std::string word = sampleWord(notes.encodingSample, name); !word.empty()) {
            choices.push_back(Json::array({name, word}));
        }
    }
    return choices;
}

Json separatorsView(const std::optional<std::string>& used, Texts names) {
    Json choices = Json::array();
    if (!used) {
        return nullptr;
    }
    if (!holds(names, separatorName(*used))) {
        names.push_back(separatorName(*used));
    }
    for (const std::string& name : names) {
        choices.push_back(Json::array({name, ListWords::separator(name)}));
    }
    return {{"used", separatorName(*used)}, {"choices", choices}};
}

} // namespace

Json Maker::read(const Json& request) {
    given_ = optionsFromJson(member(request, "options"));
    const std::string name = memberText(request, "name");
    ListOutcome outcome;
    if (name.empty()) {
        outcome =
            readPastedList({memberText(request, "text"), memberText(request, "html")}, given_);
    } else if (member(request, "entries").is_array()) {
        const auto entry = [this](const std::string& part, std::size_t limit) {
            auto bytes = attachment_(part);
            return bytes && bytes->size() <= limit ? bytes : std::nullopt;
        };
        outcome = readListArchive({memberTexts(request, "entries"), entry}, listJob(name, given_));
    } else {
        outcome = readListFile(attachment_("file").value_or(""), listJob(name, given_));
    }
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) {
        return {{"refusal", ListWords::refusal(*refusal)}};
    }
    found_ = std::get<Reading>(std::move(outcome));
    if (member(request, "describes") == true) {
        return readingToJson(found_);
    }
    findNamedFiles(found_, !name.empty());
    found_.title = found_.title.empty() ? titleOfFileName(name) : found_.title;
    const bool isGuess =
        std::ranges::count(found_.notes.doubts, Doubt::guessedEncoding, &Doubt::kind) > 0;
    return {{"files", wantedFiles(found_, memberTexts(request, "beside"))},
            {"encodings", isGuess ? encodingsView(found_.notes) : Json::array()}};
}

Json Maker::takeCards(const Json& request) {
    PreparedFiles files;
    for (const auto& file : member(request, "files").items()) {
        files[file.key()] = preparedFileIn(file.value());
    }
    Reading reading = std::exchange(found_, {});
    makeCards(reading, files);
    reading.heldPictures.clear();
    typedIn_.reset();
    if (member(request, "isAgain") == true) {
        draft_.change(readingAgain(draft_, reading, given_));
        return false;
    }
    if (draft_.before() || draft_.size() > 0) {
        draft_.change(adding(draft_, reading));
        return false;
    }
    const std::string typedTitle = draft_.details().title;
    draft_ = Draft();
    draft_.change(readingAgain(draft_, reading, given_));
    draft_.change(retitling(draft_, typedTitle.empty() ? reading.title : typedTitle));
    draft_.forgetSteps();
    return true;
}

Json Maker::takeFiles(const Json& request) {
    std::array<std::vector<ChosenFile>, 2> chosen;
    Reading media;
    for (const Json& each : member(request, "files")) {
        const PreparedFile file = preparedFileIn(each);
        const bool isSound = member(each, "isSound") == true;
        chosen.at(isSound ? 1 : 0).push_back({file.name, file});
        addLooseFile(media, file, isSound);
    }
    typedIn_.reset();
    if (!media.pairs.empty()) {
        draft_.change(request.contains("cell")
                          ? attaching(draft_, cellIn(request, draft_), media)
                          : adding(draft_, readingOfFiles(chosen[0], chosen[1], false)));
    }
    return media.notes.skipped.empty() ? "" : ListWords::skip(media.notes.skipped.front());
}

Json Maker::readingView() const {
    const ReadingNotes& notes = draft_.reading().notes;
    return {{"doubts", DraftWords::doubts(draft_)},
            {"skips", DraftWords::skips(draft_)},
            {"used", optionsToJson(notes.used)},
            {"columns", notes.columnNames},
            {"columnStarts", notes.columnStarts},
            {"sheets", notes.sheetNames},
            {"encodings", encodingsView(notes)},
            {"separator", separatorsView(notes.used.separator, usualSeparators())},
            {"rowSeparator", separatorsView(notes.used.rowSeparator, usualRowSeparators())}};
}

Json Maker::choose(const Json& request) const {
    ListOptions change = optionsFromJson(member(request, "change"));
    if (const auto column = numberOf(member(request, "column"), 1, mostListColumns)) {
        change.columns = draft_.reading()
                             .notes.used.columns.value_or(ListColumns())
                             .with(member(request, "side") == 1 ? 1 : 0, static_cast<int>(*column));
    }
    return optionsToJson(draft_.details().given.with(change));
}

} // namespace cardmatch
