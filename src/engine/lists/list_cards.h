#pragma once

#include "reading.h"

namespace cardmatch {

// The last step of reading: the host prepares the files that the sides name, and they become cards.

/// What became of a picture or a sound. At most one of `prepared` and `problem` is set.
struct PreparedFile {
    std::string name;        ///< The original's.
    std::string prepared;    ///< See Side.
    std::string problem;     ///< To follow its name.
    std::string soundBeside; ///< Of a picture: a sound that stands in if the list names none.
};

/// By their names in the list.
using PreparedFiles = std::map<std::string, PreparedFile>;

/// Gives each side the file that its cell names. A list that can have no files gets a doubt
/// instead.
void findNamedFiles(Reading& reading, bool canHaveFiles);

/// Whether there is no card without its picture.
[[nodiscard]] inline bool needsPicture(const ReadSide& side) {
    return side.source == side.files.picture ||
           (side.source == side.files.sound && !side.files.picture.empty());
}

/// For one that is dropped on a cell: it becomes the first side of a pair, or else is skipped.
void addLooseFile(Reading& media, const PreparedFile& file, bool isSound);

/// A photo or a sound with its twin or, if it has one and that is wanted, with its caption.
[[nodiscard]] ReadPair pairOfFile(const std::pair<ReadSide, Side>& card, const std::string& where,
                                  bool withCaption);

/// A picture or a sound that was chosen, or found in a folder.
struct ChosenFile {
    std::string where; ///< Its path from that folder.
    PreparedFile file;
};

/// The first of these sounds whose path differs from the picture's only in its suffix, or empty.
[[nodiscard]] std::string soundBeside(const std::string& picture, const Texts& paths);

/// A pair of each picture, with the sound beside it, and then of each other sound.
[[nodiscard]] Reading readingOfFiles(std::span<const ChosenFile> pictures,
                                     std::span<const ChosenFile> sounds, bool withCaptions);

/// Skips the pairs that are repeated or lack what they would show.
void makeCards(Reading& reading, const PreparedFiles& files);

} // namespace cardmatch
