#include "theme_switcher.h"

#include "board_view.h"
#include "game_driver.h"
#include "live_preferences.h"
#include "pair_art.h"
#include "sides.h"
#include "theme_report.h"

namespace cardmatch {

ThemeSwitcher::ThemeSwitcher(const LivePreferences& preferences, const CardSource& source,
                             const std::vector<Pair>& pairs, QStringList mediaFolders,
                             BoardView& board)
    : QObject(&board), preferences_(preferences), mediaFolders_(std::move(mediaFolders)),
      board_(board) {
    connect(&preferences, &LivePreferences::changed, this,
            [this](const Preferences& now, const Preferences& before) {
                if (pairs_.empty()) {
                    followTheme();
                } else if (now.showNames != before.showNames) {
                    showPairs();
                }
            });
    fitTo(source, pairs);
}

ThemeSwitcher::ThemeSwitcher(const LivePreferences& preferences, const GameDriver& driver,
                             QStringList mediaFolders, BoardView& board)
    : ThemeSwitcher(preferences, driver.game().setup().source, driver.game().cards().pairs,
                    std::move(mediaFolders), board) {
    connect(&driver, &GameDriver::started, this,
            [this, &driver] { fitTo(driver.game().setup().source, driver.game().cards().pairs); });
}

void ThemeSwitcher::setMediaFolders(const QStringList& folders) {
    mediaFolders_ = folders;
    if (!pairs_.empty()) {
        showPairs();
    }
}

void ThemeSwitcher::fitTo(const CardSource& source, const std::vector<Pair>& pairs) {
    const bool showedPairs = !std::exchange(pairs_, pairs).empty();
    if (!pairs.empty()) {
        work_.cancel();
        showPairs();
        return;
    }
    if (showedPairs) {
        request_ = {};
        board_.setArt(builtInArtOf({}));
        board_.setFaceNamer(CardNames::playingCard);
    }
    matchesByColor_ = source.matchesByColor();
    followTheme();
}

void ThemeSwitcher::showPairs() {
    using enum PairArt::Names;
    board_.setArt(std::make_shared<PairArt>(
        pairs_, mediaFolders_, preferences_.value().showNames ? UnderPictures : Hidden));
    board_.setFaceNamer(CardNames::of(pairs_, plainText));
}

void ThemeSwitcher::followTheme() {
    const QString& name = preferences_.value().theme;
    const Request request{.theme = name, .needsRedAndBlack = matchesByColor_ && !name.isEmpty()};
    if (std::exchange(request_, request) == request) {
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
                fallBack(tr("The theme “%1” is not installed, so the built-in one is shown.")
                             .arg(request_.theme));
            }
        });
}

void ThemeSwitcher::show(const QString& title, const LoadedTheme& loaded) {
    if (!loaded.art) {
        //: %2 is a sentence that gives the reason.
        fallBack(tr("The theme “%1” cannot be drawn, so the built-in one is shown. %2")
                     .arg(title, loaded.report.reason()));
    } else if (request_.needsRedAndBlack && !loaded.report.isRedAndBlack) {
        fallBack(
            tr("The suits of “%1” are not red and black, so this game uses the built-in theme.")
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

#include "moc_theme_switcher.cpp"
