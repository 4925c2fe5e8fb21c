#pragma once

#include "deck_options.h"
#include "pace.h"
#include "setup.h"

namespace cardmatch {

/// The options that choose a board, which most commands share.
[[nodiscard]] QList<QCommandLineOption> gameOptions();

struct ChosenGame {
    Setup setup;
    std::optional<NamedDeck> deck; ///< With --deck. Its staged pictures last as long as it does.
};

/// Throws if the options are wrong or the deck cannot be played. Without --deal the deal is random.
/// What a deck's source leaves out or leaves unclear goes to standard error.
[[nodiscard]] ChosenGame readGame(const QCommandLineParser& parser, const Console& console);

[[nodiscard]] QCommandLineOption playersOption();

/// The list after --players. Throws UsageError if it is wrong.
[[nodiscard]] std::vector<Player> readPlayers(const QCommandLineParser& parser);

/// Who plays, and how.
[[nodiscard]] QList<QCommandLineOption> playOptions();
/// For Setup::withPlayersOf(). Throws UsageError.
[[nodiscard]] Setup readWayOfPlay(const QCommandLineParser& parser);

[[nodiscard]] QCommandLineOption delayOption();

/// Nothing without the option. Throws UsageError if it is wrong.
[[nodiscard]] std::optional<Time> readSeconds(const QCommandLineParser& parser,
                                              const QString& option);

/// Simple mode and switches.
[[nodiscard]] QList<QCommandLineOption> accessOptions();

/// The name after --player, or empty. Throws UsageError if nobody can be called so.
[[nodiscard]] QString readPlayer(const QCommandLineParser& parser);

/// Whether --learn is given. Throws UsageError if it does not go with the other options.
[[nodiscard]] bool readLearn(const QCommandLineParser& parser);

/// Throws FileError unless it is a deck with something to learn.
void requireLearnable(const CardSource& source);

} // namespace cardmatch
