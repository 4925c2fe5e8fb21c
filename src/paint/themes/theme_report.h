#pragma once

#include "background_work.h"
#include "card_art.h"
#include "theme.h"

#include <QCoreApplication>
#include <QImage>

// All of these may take a second, need a QGuiApplication, and may run on any thread.

namespace cardmatch {

/// What drawing every card of a theme showed.
struct ThemeReport {
    Q_DECLARE_TR_FUNCTIONS(ThemeReport)

public:
    enum class Fault { None, NoFile, NotSvg, MissingCards, BlankFaces, SameFaces, BrokenCards };

    /// The size of a preview on the screen. It has twice as many pixels each way.
    static constexpr QSize previewSize{196, 68};

    Fault fault = Fault::None;
    int faultyCards = 0;
    bool isRedAndBlack = false; ///< Hearts and diamonds are red, and the other suits black.
    QImage preview;             ///< The back and a few faces. Null unless it is usable.

    [[nodiscard]] bool isUsable() const { return fault == Fault::None; }

    /// A sentence on why it is not usable.
    [[nodiscard]] QString reason() const;
};

struct LoadedTheme {
    ThemeReport report;
    std::shared_ptr<const CardArt> art; ///< Null unless it is usable.
};

/// Comes from the cache unless the theme's file has changed. After a cancel it means nothing.
[[nodiscard]] ThemeReport reportOn(const Theme& theme, const Cancelled& cancelled = {});

[[nodiscard]] LoadedTheme loadTheme(const Theme& theme, const Cancelled& cancelled = {});

/// The art of a built-in theme. Unlike the others, this takes no time.
[[nodiscard]] std::shared_ptr<const CardArt> builtInArtOf(const Theme& theme);

} // namespace cardmatch
