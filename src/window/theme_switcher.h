#pragma once

#include "background_work.h"

#include <QString>

namespace cardmatch {

class BoardView;
class GameDriver;
class LivePreferences;
struct LoadedTheme;

/// Keeps the preferred deck on a board that starts with the default one. It loads decks in the
/// background, and falls back to the default where the preferred one would not do.
class ThemeSwitcher final : public QObject {
    Q_OBJECT

public:
    ThemeSwitcher(const LivePreferences& preferences, const GameDriver& driver, BoardView& board);

signals:
    /// Says why the board does not show the preferred deck. Never emitted by the constructor.
    void fellBack(const QString& notice);

private:
    struct Wish {
        QString theme;
        bool needsRedAndBlack = false;

        friend bool operator==(const Wish&, const Wish&) = default;
    };

    void follow();
    void show(const QString& title, const LoadedTheme& loaded);
    void fallBack(const QString& notice);

    const LivePreferences& preferences_;
    const GameDriver& driver_;
    BoardView& board_;
    Wish wish_;
    BackgroundWork work_;
};

} // namespace cardmatch
