#include "deck.h"

#include <algorithm>
#include <unordered_set>

namespace cardmatch {
namespace {

std::string hashOf(const std::string& text) {
    std::uint64_t hash = stableHash(text);
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
    std::string name(10, '0');
    for (char& digit : name) {
        digit = digits[hash % digits.size()];
        hash /= digits.size();
    }
    return name;
}

} // namespace

SideParts SideParts::of(const Side& side) {
    SideParts parts{.picture = side.picture, .sound = side.sound};
    (side.showsText() ? parts.text : parts.name) = side.text;
    return parts;
}

std::optional<Side> SideParts::side(PlainText plain) const {
    const std::string evened = plain(text);
    Side made;
    if (!picture.empty() && !evened.empty()) {
        made = {Side::Kind::PictureAndText, text, picture, "picture " + picture + ' ' + evened};
    } else if (!picture.empty()) {
        made = Side::ofPicture(picture, name);
    } else if (!evened.empty()) {
        made = Side::ofText(text, evened);
    } else if (!sound.empty()) {
        made = {.kind = Side::Kind::Sound, .text = name, .likeness = "sound " + sound};
    } else {
        return std::nullopt;
    }
    made.sound = sound;
    return made;
}

std::uint64_t stableHash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::string identityOf(const Pair& pair) {
    if (!pair.id.empty()) {
        return pair.id;
    }
    std::string content;
    for (const Side* side : {&pair.first, &pair.second}) {
        content.append(side->showsText() ? side->text : "").append(1, '\0');
        content.append(side->picture).append(1, '\0').append(side->sound).append(1, '\0');
    }
    return hashOf(content);
}

Pair correctedPair(const Pair& before, Pair corrected) {
    const std::string identity = identityOf(before);
    corrected.id.clear();
    if (identityOf(corrected) != identity) {
        corrected.id = identity;
    }
    return corrected;
}

void makeIdentitiesDistinct(std::span<Pair> pairs) {
    std::unordered_set<std::string> taken;
    std::vector<Pair*> others;
    for (Pair& pair : pairs) {
        if (pair.id.empty() || !taken.insert(pair.id).second) {
            others.push_back(&pair);
        }
    }
    for (Pair* pair : others) {
        while (!taken.insert(identityOf(*pair)).second) {
            pair->id = hashOf(identityOf(*pair) + std::to_string(taken.size()));
        }
    }
}

Deck joinedDecks(Deck deck, const Deck& more) {
    std::unordered_set<std::string> had;
    for (const Pair& pair : deck.pairs) {
        had.insert(identityOf(pair));
    }
    std::ranges::copy_if(more.pairs, std::back_inserter(deck.pairs),
                         [&](const Pair& pair) { return had.insert(identityOf(pair)).second; });
    return deck;
}

Deck revisionOf(std::span<const Deck> decks) {
    Deck revision{.voices = decks.front().voices};
    for (const Deck& deck : decks) {
        revision = joinedDecks(std::move(revision), deck);
        revision.title += (revision.title.empty() ? "" : " + ") + deck.title;
    }
    return revision;
}

bool goTogether(const Deck& deck, const Side& one, const Side& other) {
    return std::ranges::any_of(deck.pairs, [&](const Pair& pair) {
        return std::minmax(pair.first.likeness, pair.second.likeness) ==
               std::minmax(one.likeness, other.likeness);
    });
}

std::optional<Utterance> utteranceOf(const Side& side, const Voice& voice) {
    if (!side.sound.empty()) {
        return Utterance{.sound = side.sound};
    }
    if (voice.readsAloud && !side.text.empty()) {
        return Utterance{.text = side.text, .language = voice.language};
    }
    return std::nullopt;
}

} // namespace cardmatch
