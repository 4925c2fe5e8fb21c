#pragma once

#include "file_error.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace cardmatch {

inline constexpr qsizetype mostListBytes = 20'000'000;
inline constexpr qsizetype mostListRows = 100'000;  ///< Empty rows do not count.
inline constexpr int mostListColumns = 32;          ///< Any beyond are skipped.
inline constexpr qsizetype mostListCells = 500'000; ///< In any format but plain text.
inline constexpr qsizetype mostUnpackedBytes = 80'000'000;
inline constexpr qsizetype longestCardText = 1000; ///< A row with a longer side is skipped.

/// The columns that hold a pair's sides, counted from 1. They may be the same.
struct ListColumns {
    int first = 1;
    int second = 2;

    friend bool operator==(const ListColumns&, const ListColumns&) = default;
};

/// How to read a list. Whatever is left out is worked out from the list.
struct ListOptions {
    std::optional<ListColumns> columns;
    std::optional<bool> header;

    /// Any text, in which `\t` and `\n` may be spelled out, or one of the names tab, comma,
    /// semicolon, space, spaces (two or more), newline, typed (any mix of - = : and arrows),
    /// brackets (around the second side) and labels (such as Q: and A:).
    std::optional<QString> separator;
    std::optional<QString> rowSeparator; ///< Written the same way. Usually a new line.
    std::optional<QString> encoding;
    std::optional<QString> sheet; ///< One of WordList::sheetNames.

    friend bool operator==(const ListOptions&, const ListOptions&) = default;
};

/// The names of a side's picture and sound, as its source has them. Either may be empty.
struct SideFiles {
    QString picture;
    QString sound;

    friend bool operator==(const SideFiles&, const SideFiles&) = default;
};

struct WordRow {
    QString first; ///< The side's text or, if it has none, the name of one of its files.
    QString second;
    QString where; ///< Such as "line 3".

    /// Those that the format or a further column gives. See also fileNamedBy().
    SideFiles firstFiles;
    SideFiles secondFiles;

    friend bool operator==(const WordRow&, const WordRow&) = default;
};

/// Gives the bytes of the picture or sound that a list names, or none if there is no such file.
/// Throws FileError.
using MediaReader = std::function<QByteArray(const QString& name)>;

struct WordList {
    std::vector<WordRow> rows; ///< In the list's order. No side is empty.
    std::vector<Skipped> skipped;

    /// As given or worked out; reading again with these gives the same rows. What does not apply,
    /// such as a workbook's encoding, is left out.
    ListOptions used;
    QStringList columnNames;   ///< One for each column, empty where no header names it.
    QStringList doubts;        ///< Sentences that say what is unclear and which option settles it.
    QByteArray encodingSample; ///< A few of a text file's bytes, for sampleWord().
    QStringList columnStarts;  ///< The first cells of each column, to choose it by.
    QStringList sheetNames;    ///< Of the lists in a workbook, a document or an Anki package.
    QString title;             ///< Empty unless the list names itself.
    MediaReader readMedia;     ///< Only for a file that holds its pictures and sounds itself.
};

/// An option's value makes no sense, whatever the list. The message is for the user.
class ListOptionError : public std::invalid_argument {
public:
    explicit ListOptionError(const QString& message)
        : std::invalid_argument(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// Reads a file in any of the formats. It may find no rows.
/// Throws FileError if the file is unreadable, empty, of another kind or past the limits, and
/// ListOptionError. Any thread may call it.
[[nodiscard]] WordList readWordList(const QString& path, const ListOptions& options = {});

/// The same for text from the clipboard, which has no encoding. If the clipboard also offers it as
/// HTML with a table, that is read instead.
[[nodiscard]] WordList readPastedList(const QString& text, const ListOptions& options = {},
                                      const QString& html = {});

/// The picture or the sound that a cell is the name of. Neither, for any other text.
[[nodiscard]] SideFiles fileNamedBy(const QString& cell);

/// A separator as people can read it and ListOptions accepts it: "tab" for a tab, and so on.
[[nodiscard]] QString separatorName(const QString& separator);

/// Encodings worth offering in a menu. Many more are accepted.
[[nodiscard]] QStringList usualEncodings();

/// One of a file's own words as an encoding reads it, by which a person can tell the right one.
[[nodiscard]] QString sampleWord(const QByteArray& sample, const QString& encoding);

} // namespace cardmatch
