#pragma once

#include "setup.h"

#include <QCommandLineParser>

namespace cardmatch {

/// The options that choose a board, which most commands share.
[[nodiscard]] QList<QCommandLineOption> gameOptions();

/// Throws CommandError if they are wrong. Without --deal the deal is random.
[[nodiscard]] Setup readSetup(const QCommandLineParser& parser);

[[nodiscard]] QCommandLineOption playersOption();

/// The list after --players. Throws CommandError if it is wrong.
[[nodiscard]] std::vector<Player> readPlayers(const QCommandLineParser& parser);

} // namespace cardmatch
