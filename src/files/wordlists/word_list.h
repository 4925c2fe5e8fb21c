#pragma once

#include "read_list.h"
#include "zip_file.h"

namespace cardmatch {

/// Gives the bytes of a file that a list's archive holds, or none if there is no such file. Throws
/// FileError.
using MediaReader = std::function<QByteArray(const QString& name)>;

struct WordList : Reading {
    MediaReader readMedia; ///< Only for an archive.
};

/// An option's value makes no sense.
class ListOptionError : public FileError {
public:
    using FileError::FileError;
};

/// Makes Qt the ListHost. Any thread may call it, any number of times.
void useQtForLists();

/// Reads a file in any of the formats, or pasted text. It may find no pairs. Throws FileError if
/// the file is unreadable, empty, of another kind or past the limits. Any thread may call it.
[[nodiscard]] WordList readWordList(const QString& path, const ListOptions& options = {});
[[nodiscard]] WordList readWordList(const PastedText& pasted, const ListOptions& options = {});

/// The one way from bytes to text. Without an encoding, it reads Unicode or else makes a guess.
/// Nothing for a name that no encoding has.
[[nodiscard]] std::optional<DecodedText>
decodeText(std::string_view bytes, const std::optional<std::string>& encoding = {});

/// Reads an .apkg or .colpkg file of any version. Notes with the same fields make a sheet, as do
/// all those with two sides. `read` gives the archive's entries, and afterwards the media by the
/// names that notes use. Nothing for any other archive.
[[nodiscard]] std::optional<Sheet> readAnkiPackage(const ZipReader& archive, MediaReader& read,
                                                   ListJob& job);

} // namespace cardmatch
