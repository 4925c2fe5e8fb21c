#include "theme_switcher.h"

#include "board_view.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "theme_report.h"

namespace cardmatch {

ThemeSwitcher::ThemeSwitcher(const LivePreferences& preferences, const GameDriver& driver,
                             BoardView& board)
    : QObject(&board), preferences_(preferences), driver_(driver), board_(board) {
    connect(&preferences, &LivePreferences::changed, this, &ThemeSwitcher::follow);
    connect(&driver, &GameDriver::started, this, &ThemeSwitcher::follow);
    follow();
}

void ThemeSwitcher::follow() {
    const QString& name = preferences_.value().theme;
    const Setup& setup = driver_.play().setup();
    const bool byColor = !setup.deck && setup.rules().matchBy == MatchBy::RankAndColor;
    const Wish wish{.theme = name, .needsRedAndBlack = byColor && !name.isEmpty()};
    if (std::exchange(wish_, wish) == wish) {
        return;
    }
    work_.cancel();
    if (const auto theme = findBuiltInTheme(name)) {
        board_.setArt(builtInArtOf(*theme));
        return;
    }
    work_.run(
        [name](const Cancelled& cancelled) {
            const auto theme = findTheme(name);
            return theme ? std::optional(std::pair(theme->title, loadTheme(*theme, cancelled)))
                         : std::nullopt;
        },
        [this](const auto& found) {
            if (found) {
                show(found->first, found->second);
            } else {
                fallBack(tr("The deck “%1” is not installed, so the built-in deck is shown.")
                             .arg(wish_.theme));
            }
        });
}

void ThemeSwitcher::show(const QString& title, const LoadedTheme& loaded) {
    if (!loaded.art) {
        //: %2 is a sentence that gives the reason.
        fallBack(tr("The deck “%1” cannot be drawn, so the built-in deck is shown. %2")
                     .arg(title, loaded.report.reason()));
    } else if (wish_.needsRedAndBlack && !loaded.report.isRedAndBlack) {
        fallBack(tr("The suits of “%1” are not red and black, so this game uses the built-in deck.")
                     .arg(title));
    } else {
        board_.setArt(loaded.art);
    }
}

void ThemeSwitcher::fallBack(const QString& notice) {
    board_.setArt(builtInArtOf({}));
    emit fellBack(notice);
}

} // namespace cardmatch
