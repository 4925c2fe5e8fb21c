#include "theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace cardmatch {
namespace {

QList<Theme> builtInThemes() {
    return {{.source = Theme::Source::Traditional,
             .name = "traditional",
             .title = QCoreApplication::translate("Theme", "Traditional")},
            {.source = Theme::Source::LargeIndex,
             .name = "large-index",
             .title = QCoreApplication::translate("Theme", "Large index")}};
}

/// The value of the first of these keys that has one. QSettings would split it at its commas.
QString desktopEntry(const QString& file, const QStringList& keys, const QString& fallback = {}) {
    for (const QString& key : keys) {
        const QRegularExpression line(R"((?m)^\h*)" + QRegularExpression::escape(key) +
                                      R"(\h*=(.*))");
        if (QString value = line.match(file).captured(1).trimmed(); !value.isEmpty()) {
            return value;
        }
    }
    return fallback;
}

QList<Theme> kdeThemesIn(const QDir& data) {
    constexpr qint64 longestFile = 1 << 20;
    const QString locale = QLocale().name();
    const QStringList titles{"Name[" + locale + ']', "Name[" + locale.section('_', 0, 0) + ']',
                             "Name"};
    QList<Theme> themes;
    const QDir decks(data.filePath("carddecks"));
    for (const QString& entry : decks.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir folder(decks.filePath(entry));
        QFile index(folder.filePath("index.desktop"));
        if (!QFileInfo(index).isFile()) {
            continue;
        }
        const QString text = index.open(QIODevice::ReadOnly) ? index.read(longestFile) : "";
        const QString stem = entry.startsWith("svg-") ? entry.section('-', 1) : entry;
        const QString svg = desktopEntry(text, {"SVG"});
        themes.append({.source = Theme::Source::Kde,
                       .name = "kde-" + stem.toLower(),
                       .title = desktopEntry(text, titles, stem),
                       .path = svg.isEmpty() ? QString() : folder.absoluteFilePath(svg)});
    }
    return themes;
}

QList<Theme> gnomeThemesIn(const QDir& data) {
    QList<Theme> themes;
    const QDir decks(data.filePath("aisleriot/cards"));
    for (const QFileInfo& file :
         decks.entryInfoList({"*.svg", "*.svgz"}, QDir::Files, QDir::Name)) {
        const QString stem = file.completeBaseName();
        const QString title =
            stem.left(1).toUpper() + stem.mid(1).replace('_', ' ').replace('-', ' ');
        themes.append({.source = Theme::Source::Gnome,
                       .name = "gnome-" + stem.toLower(),
                       .title = title,
                       .path = file.absoluteFilePath()});
    }
    return themes;
}

std::optional<Theme> firstWith(const QList<Theme>& themes, const QString& text, auto field) {
    const auto found = std::ranges::find_if(themes, [&](const Theme& theme) {
        return text.compare(std::invoke(field, theme), Qt::CaseInsensitive) == 0;
    });
    return found == themes.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QList<Theme> allThemes() {
    QList<Theme> installed;
    for (const QString& data :
         QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)) {
        for (const Theme& theme : kdeThemesIn(data) + gnomeThemesIn(data)) {
            if (!firstWith(installed, theme.name, &Theme::name)) {
                installed.append(theme);
            }
        }
    }
    std::ranges::sort(installed, {}, [](const Theme& theme) {
        return std::pair(theme.title.toCaseFolded(), theme.name);
    });
    return builtInThemes() + installed;
}

std::optional<Theme> findBuiltInTheme(const QString& name) {
    const QList<Theme> themes = builtInThemes();
    return name.isEmpty() ? themes.first() : firstWith(themes, name, &Theme::name);
}

std::optional<Theme> findTheme(const QString& name) {
    if (auto theme = findBuiltInTheme(name)) {
        return theme;
    }
    const QList<Theme> themes = allThemes();
    if (auto theme = firstWith(themes, name, &Theme::name)) {
        return theme;
    }
    if (auto theme = firstWith(themes, name, &Theme::title)) {
        return theme;
    }
    return firstWith(themes, name, [](const Theme& theme) {
        return theme.isBuiltIn() ? theme.name : theme.name.section('-', 1);
    });
}

} // namespace cardmatch
