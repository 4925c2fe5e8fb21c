#include "list_cards.h"

#include "captions.h"
#include "cell_text.h"
#include "list_host.h"
#include "list_words.h"

#include <unordered_map>

namespace cardmatch {
namespace {

/// Leaves out a file that has a problem. Nothing if nothing is left.
std::optional<std::pair<ReadSide, Side>>
cardOf(const std::string& text, const PreparedFile& picture, const PreparedFile& sound) {
    const SideFiles files{picture.prepared.empty() ? "" : picture.name,
                          sound.prepared.empty() ? "" : sound.name};
    const std::string& file = files.picture.empty() ? files.sound : files.picture;
    const auto side = SideParts{text, picture.prepared, sound.prepared,
                                text.empty() ? captionOfFileName(simplified(file)) : ""}
                          .side(listHost().plain);
    return side ? std::optional(std::pair(ReadSide{text.empty() ? file : text, files}, *side))
                : std::nullopt;
}

/// Nothing if what the side shows is lacking. The first of `problems` then says why.
std::optional<std::pair<ReadSide, Side>> listedCard(const ReadSide& side, const ReadSide& partner,
                                                    const PreparedFiles& files, Texts& problems) {
    const auto find = [&](const std::string& name) {
        return files.contains(name) ? files.at(name) : PreparedFile();
    };
    const PreparedFile picture = find(side.files.picture);
    const std::string soundName = side.files.sound.empty() ? picture.soundBeside : side.files.sound;
    PreparedFile sound = find(soundName);
    // In "dog.jpg, dog.mp3" the player is to find the sound of the picture.
    if (side.files.sound.empty() && !sound.prepared.empty() &&
        sound.prepared == find(partner.files.sound).prepared) {
        sound = {};
    }
    for (const auto& [name, problem] :
         {std::pair(side.files.picture, picture.problem), {soundName, sound.problem}}) {
        if (!problem.empty()) {
            problems.push_back(ListWords::skip(Skip::ofFile(name, problem)));
        }
    }
    const bool isName = side.source == side.files.picture || side.source == side.files.sound;
    return needsPicture(side) && picture.prepared.empty()
               ? std::nullopt
               : cardOf(isName ? "" : side.source, picture, sound);
}

/// About files that could not be used, though their pairs could.
void doubtLostFiles(const std::vector<Skip>& lost, ReadingNotes& notes) {
    if (!lost.empty()) {
        notes.doubt(Doubt::lostFiles,
                    {std::to_string(lost.size()), ListWords::reason(lost.front())},
                    lost.front().where);
    }
}

std::string stemOfPath(const std::string& path) {
    return listHost().plain(path.substr(0, path.rfind('.')));
}

} // namespace

void findNamedFiles(Reading& reading, bool canHaveFiles) {
    for (ReadPair& pair : reading.pairs) {
        for (auto& [source, files] : pair.sides) {
            const SideFiles named = SideFiles::namedBy(source);
            if (canHaveFiles) {
                files = {files.picture.empty() ? named.picture : files.picture,
                         files.sound.empty() ? named.sound : files.sound};
            } else if (files == SideFiles() && named != files) {
                reading.notes.doubt(Doubt::fileNames);
            }
        }
    }
}

void addLooseFile(Reading& media, const PreparedFile& file, bool isSound) {
    if (const auto card = isSound ? cardOf({}, {}, file) : cardOf({}, file, {})) {
        media.pairs.push_back({.pair = {card->second}});
    } else {
        media.notes.skipped.push_back(Skip::ofFile(file.name, file.problem));
    }
}

// Twins are the same in every way, so both have the sound. A caption has none.
ReadPair pairOfFile(const std::pair<ReadSide, Side>& card, const std::string& where,
                    bool withCaption) {
    const auto partner =
        (withCaption ? cardOf(card.second.text, {}, {}) : std::nullopt).value_or(card);
    return {{card.first, partner.first}, Where::file(where), {card.second, partner.second}};
}

std::string soundBeside(const std::string& picture, const Texts& paths) {
    const auto found = std::ranges::find_if(paths, [&](const std::string& path) {
        return isSoundFileName(path) && stemOfPath(path) == stemOfPath(picture);
    });
    return found == paths.end() || picture.empty() ? "" : *found;
}

Reading readingOfFiles(std::span<const ChosenFile> pictures, std::span<const ChosenFile> sounds,
                       bool withCaptions) {
    Reading reading;
    std::vector<Skip> lost;
    std::map<std::string, std::string> firstWith; // By the prepared file.
    const auto isUsable = [&](const ChosenFile& chosen) {
        const auto [first, isNew] = firstWith.try_emplace(chosen.file.prepared, chosen.where);
        if (!chosen.file.problem.empty()) {
            reading.notes.skipped.push_back(Skip::ofFile(chosen.where, chosen.file.problem));
        } else if (!isNew) {
            reading.notes.skipped.push_back(
                {Where::file(chosen.where), Skip::copy, {first->second}});
        }
        return chosen.file.problem.empty() && isNew;
    };
    const auto add = [&](const std::string& where, const PreparedFile& picture,
                         const PreparedFile& sound) {
        reading.pairs.push_back(
            pairOfFile(cardOf({}, picture, sound).value(), where, withCaptions));
    };
    std::multimap<std::string, const ChosenFile*> soundsByStem;
    for (const ChosenFile& sound : sounds) {
        soundsByStem.emplace(stemOfPath(sound.where), &sound);
    }
    std::map<std::string, const ChosenFile*> soundOfPicture; // By their stem.
    for (const ChosenFile& picture : pictures) {
        const ChosenFile*& sound = soundOfPicture[stemOfPath(picture.where)];
        if (!isUsable(picture)) {
            continue;
        }
        const auto [beside, end] = soundsByStem.equal_range(stemOfPath(picture.where));
        sound = beside == end ? nullptr : beside->second;
        add(picture.where, picture.file, sound ? sound->file : PreparedFile());
        if (sound != nullptr && !sound->file.problem.empty()) {
            const Skip reason = Skip::ofFile(sound->file.name, sound->file.problem);
            lost.push_back(Skip::ofFile(picture.where, ListWords::skip(reason)));
        }
    }
    for (const ChosenFile& sound : sounds) {
        const auto taken = soundOfPicture.find(stemOfPath(sound.where));
        if (taken != soundOfPicture.end() && taken->second != &sound) {
            reading.notes.skipped.push_back({Where::file(sound.where), Skip::spareSound});
        } else if (taken == soundOfPicture.end() && isUsable(sound)) {
            add(sound.where, {}, sound.file);
        }
    }
    doubtLostFiles(lost, reading.notes);
    return reading;
}

void makeCards(Reading& reading, const PreparedFiles& files) {
    std::unordered_map<std::string, Where> firstSeen;
    std::vector<Skip> lost;
    for (const auto& [sides, where, unmade] : std::exchange(reading.pairs, {})) {
        std::array<Texts, 2> problems;
        const auto first = listedCard(sides[0], sides[1], files, problems[0]);
        const auto second = listedCard(sides[1], sides[0], files, problems[1]);
        if (!first || !second) {
            reading.notes.skipped.push_back(
                {where, Skip::badFile, {valueAt(problems.at(first ? 1 : 0), 0)}});
            continue;
        }
        Pair pair{first->second, second->second};
        if (const auto [seen, isNew] = firstSeen.try_emplace(identityOf(pair), where); !isNew) {
            reading.notes.skipped.push_back(
                {where, Skip::repeated, {ListWords::place(seen->second)}});
            continue;
        }
        reading.pairs.push_back({{first->first, second->first}, where, std::move(pair)});
        for (const Texts& ofSide : problems) {
            for (const std::string& problem : ofSide) {
                lost.push_back({where, Skip::badFile, {problem}});
            }
        }
    }
    doubtLostFiles(lost, reading.notes);
}

} // namespace cardmatch
