#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace cardmatch {

/// A theme of playing cards on offer. Whether it can be drawn is for a ThemeReport to say.
struct Theme {
    enum class Source { Traditional, LargeIndex, Kde, Gnome };

    Source source = Source::Traditional;
    QString name;  ///< As typed after --theme. It does not depend on what else is installed.
    QString title; ///< For people.
    QString path;  ///< The SVG file. Empty for a built-in deck, or if a KDE deck names none.

    [[nodiscard]] bool isBuiltIn() const {
        return source == Source::Traditional || source == Source::LargeIndex;
    }

    /// The value of Preferences::theme that chooses it.
    [[nodiscard]] QString preference() const {
        return source == Source::Traditional ? QString() : name;
    }
};

/// The built-in themes, the default first, and then those in the XDG data folders, by title. Of two
/// with one name, the one in the earlier folder hides the other. No picture is read.
[[nodiscard]] QList<Theme> allThemes();

/// The theme with this name in any case, or else the first with this title or with this name after
/// its prefix. The empty name is the default. For a built-in name it does not touch the disk.
[[nodiscard]] std::optional<Theme> findTheme(const QString& name);

/// The same among the built-in themes alone.
[[nodiscard]] std::optional<Theme> findBuiltInTheme(const QString& name);

} // namespace cardmatch
