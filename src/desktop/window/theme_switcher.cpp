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
                if (pairs_.empty() || now.showNames != before.showNames) {
                    showArt();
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
    showArt();
}

void ThemeSwitcher::fitTo(const CardSource& source, const std::vector<Pair>& pairs) {
    if (!std::exchange(pairs_, pairs).empty() && pairs.empty()) {
        wanted_ = {};
        board_.setArt(builtInArtOf({}));
        board_.setFaceNamer(CardNames::playingCard);
    }
    matchesByColor_ = source.matchesByColor();
    showArt();
}

void ThemeSwitcher::showArt() {
    if (!pairs_.empty()) {
        using enum PairArt::Names;
        work_.cancel();
        board_.setArt(std::make_shared<PairArt>(
            pairs_, mediaFolders_, preferences_.value().showNames ? UnderPictures : Hidden));
        board_.setFaceNamer(CardNames::of(pairs_, plainText));
        return;
    }
    const QString& name = preferences_.value().theme;
    const std::pair wanted(name, matchesByColor_ && !name.isEmpty());
    if (std::exchange(wanted_, wanted) == wanted) {
        return;
    }
    work_.cancel();
    if (const auto theme = findBuiltInTheme(name)) {
        board_.setArt(builtInArtOf(*theme));
        return;
    }
    work_.run(std::bind_front(load, name, wanted.second), [this](const auto& found) {
        const auto& [art, reason] = found;
        board_.setArt(art ? art : builtInArtOf({}));
        if (!art) {
            emit fellBack(reason);
        }
    });
}

ThemeSwitcher::ArtOrReason ThemeSwitcher::load(const QString& name, bool needsRedAndBlack,
                                               const Cancelled& cancelled) {
    const auto theme = findTheme(name);
    if (!theme) {
        return {{}, tr("The theme “%1” is not installed, so the built-in one is shown.").arg(name)};
    }
    const auto [report, art] = loadTheme(*theme, cancelled);
    if (!art) {
        return {{},
                //: %2 is a sentence that gives the reason.
                tr("The theme “%1” cannot be drawn, so the built-in one is shown. %2")
                    .arg(theme->title, report.reason())};
    }
    return {needsRedAndBlack && !report.isRedAndBlack ? nullptr : art,
            tr("The suits of “%1” are not red and black, so this game uses the built-in theme.")
                .arg(theme->title)};
}

} // namespace cardmatch
