#include "theme_picker.h"

#include "live_preferences.h"
#include "theme_report.h"

#include <QThread>

namespace cardmatch {
namespace {

constexpr int themePreferenceRole = Qt::UserRole;

/// Without a preview it is clear, and keeps the row's size.
QIcon previewIcon(const QImage& preview) {
    QPixmap clear(ThemeReport::previewSize);
    clear.fill(Qt::transparent);
    const QPixmap picture = preview.isNull() ? clear : QPixmap::fromImage(preview);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // Not tinted: the colors are what is being chosen.
    return icon;
}

} // namespace

ThemePicker::ThemePicker(LivePreferences& preferences, QWidget* parent, QObject* keeper)
    : QListWidget(parent), preferences_(preferences),
      work_(std::max(1, QThread::idealThreadCount() - 1), keeper) {
    setIconSize(ThemeReport::previewSize);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        for (const QListWidgetItem* row : selectedItems()) {
            const QString chosen = row->data(themePreferenceRole).toString();
            if (const QString before = preferences_.value().theme; chosen != before) {
                earlierChoices_.append(before);
                preferences_.change([&](Preferences& next) { next.theme = chosen; });
            }
        }
    });
    connect(&preferences, &LivePreferences::changed, this, &ThemePicker::showPreference);
}

void ThemePicker::showEvent(QShowEvent* event) {
    if (count() == 0) {
        for (const Theme& theme : allThemes()) {
            addTheme(theme);
        }
        showPreference();
    }
    QListWidget::showEvent(event);
}

void ThemePicker::addTheme(const Theme& theme) {
    const QMap<Theme::Source, QString> origins{
        {Theme::Source::Traditional, tr("Built in")},
        {Theme::Source::LargeIndex, tr("Built in, with four colors, for low vision")},
        {Theme::Source::Kde, tr("From KDE")},
        {Theme::Source::Gnome, tr("From GNOME")}};
    auto* row =
        new QListWidgetItem(previewIcon({}), theme.title + '\n' + origins[theme.source], this);
    row->setData(themePreferenceRole, theme.preference());
    work_.run(std::bind_front(reportOn, theme), [this, row, theme](const ThemeReport& report) {
        row->setIcon(previewIcon(report.preview));
        if (!report.isUsable()) {
            //: %1 is a sentence that gives the reason.
            row->setText(theme.title + '\n' +
                         tr("This theme cannot be used. %1").arg(report.reason()));
            row->setFlags(Qt::ItemIsEnabled);
            // A quick hand selects a theme before its check has ended.
            earlierChoices_.removeAll(theme.name);
            if (preferences_.value().theme == theme.name && !earlierChoices_.isEmpty()) {
                preferences_.change(
                    [&](Preferences& next) { next.theme = earlierChoices_.takeLast(); });
            }
        } else if (!report.isRedAndBlack) {
            row->setText(row->text() + '\n' + tr("Not for the game that matches by color"));
        }
    });
}

void ThemePicker::showPreference() {
    const QString& wanted = preferences_.value().theme;
    for (int index = 0; index < count(); ++index) {
        if (item(index)->data(themePreferenceRole).toString() == wanted) {
            setCurrentRow(index);
            return;
        }
    }
    clearSelection();
}

} // namespace cardmatch

#include "moc_theme_picker.cpp"
