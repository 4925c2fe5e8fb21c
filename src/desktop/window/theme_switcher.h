#pragma once

#include "background_work.h"
#include "card_source.h"

#include <QStringList>

namespace cardmatch {

class BoardView;
class CardArt;
class GameDriver;
class LivePreferences;

/// Gives a board that starts with the default playing cards the art and the names for its game: a
/// deck's own sides, or else the preferred theme. It loads themes in the background, and falls back
/// to the default where the preferred one would not do.
class ThemeSwitcher final : public QObject {
    Q_OBJECT

public:
    /// For one game.
    ThemeSwitcher(const LivePreferences& preferences, const CardSource& source,
                  const std::vector<Pair>& pairs, QStringList mediaFolders, BoardView& board);

    /// For each game of a driver. Make it before whatever names cards when a game starts.
    ThemeSwitcher(const LivePreferences& preferences, const GameDriver& driver,
                  QStringList mediaFolders, BoardView& board);

    [[nodiscard]] const QStringList& mediaFolders() const { return mediaFolders_; }
    void setMediaFolders(const QStringList& folders);

signals:
    /// Says why the board does not show the preferred theme. Never emitted by the constructor.
    void fellBack(const QString& notice);

private:
    using ArtOrReason = std::pair<std::shared_ptr<const CardArt>, QString>;

    static ArtOrReason load(const QString& name, bool needsRedAndBlack, const Cancelled& cancelled);
    void fitTo(const CardSource& source, const std::vector<Pair>& pairs);
    void showArt();

    const LivePreferences& preferences_;
    QStringList mediaFolders_;
    BoardView& board_;
    std::vector<Pair> pairs_; ///< Empty in a game of playing cards.
    bool matchesByColor_ = false;
    std::pair<QString, bool> wanted_; ///< A theme, and whether it must be red and black.
    BackgroundWork work_;
};

} // namespace cardmatch
