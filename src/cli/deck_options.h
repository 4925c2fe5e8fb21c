#pragma once

#include "command.h"
#include "deck_library.h"
#include "staging.h"

namespace cardmatch {

/// The options that say how a word list or a folder becomes pairs.
[[nodiscard]] QList<QCommandLineOption> readingOptions();

/// The user's library. Its notices go to standard error.
[[nodiscard]] DeckLibrary userLibrary(const Console& console);

struct NamedDeck {
    Import found;
    bool isInLibrary = false;
    QStringList doubts; ///< Those of the reading with the flag that settles each, and about flags.
};

/// Imports a file or a folder, or else finds a deck by its id or title. It may have no pairs.
[[nodiscard]] NamedDeck readDeck(const QString& pathOrName, const QCommandLineParser& parser,
                                 const Console& console);

/// Tells of the doubts and the first few skipped items on standard error.
void warnOfOmissions(const NamedDeck& named, const Console& console);

[[nodiscard]] inline QStringList sourcesOf(const ReadPair& pair) {
    return {QString::fromStdString(pair.sides[0].source),
            QString::fromStdString(pair.sides[1].source)};
}

} // namespace cardmatch
