#include "theme_picker.h"

#include "live_preferences.h"
#include "theme_report.h"

#include <QThread>

namespace cardmatch {
namespace {

constexpr int themePreferenceRole = Qt::UserRole;

/// Without a preview it is clear, and keeps the row's size.
QIcon previewIcon(const QImage& preview) {
    QPixmap picture = QPixmap::fromImage(preview);
    if (picture.isNull()) {
        picture = QPixmap(ThemeReport::previewSize);
        picture.fill(Qt::transparent);
    }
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
    connect(this, &QListWidget::itemSelectionChanged, this, &ThemePicker::chooseSelected);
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
    auto* row = new QListWidgetItem(previewIcon({}), theme.title + '\n' + originOf(theme), this);
    row->setData(themePreferenceRole, theme.preference());
    work_.run([theme](const Cancelled& cancelled) { return reportOn(theme, cancelled); },
              [this, row, theme](const ThemeReport& report) { showReport(*row, theme, report); });
}

void ThemePicker::showReport(QListWidgetItem& row, const Theme& theme, const ThemeReport& report) {
    row.setIcon(previewIcon(report.preview));
    if (!report.isUsable()) {
        //: %1 is a sentence that gives the reason.
        row.setText(theme.title + '\n' + tr("This theme cannot be used. %1").arg(report.reason()));
        row.setFlags(Qt::ItemIsEnabled);
        takeBackChoiceOf(theme.preference());
    } else if (!report.isRedAndBlack) {
        row.setText(row.text() + '\n' + tr("Not for the game that matches by color"));
    }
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

void ThemePicker::chooseSelected() {
    if (const auto rows = selectedItems(); !rows.isEmpty()) {
        preferences_.change([&](Preferences& next) {
            const QString chosen = rows.first()->data(themePreferenceRole).toString();
            if (chosen != next.theme) {
                earlierChoices_.append(std::exchange(next.theme, chosen));
            }
        });
    }
}

// A quick hand selects a theme before its check has ended.
void ThemePicker::takeBackChoiceOf(const QString& unusable) {
    earlierChoices_.removeAll(unusable);
    if (preferences_.value().theme == unusable && !earlierChoices_.isEmpty()) {
        preferences_.change([&](Preferences& next) { next.theme = earlierChoices_.takeLast(); });
    }
}

QString ThemePicker::originOf(const Theme& theme) {
    switch (theme.source) {
    case Theme::Source::LargeIndex:
        return tr("Built in, with four colors, for low vision");
    case Theme::Source::Kde:
        return tr("From KDE");
    case Theme::Source::Gnome:
        return tr("From GNOME");
    case Theme::Source::Traditional:
        break;
    }
    return tr("Built in");
}

} // namespace cardmatch

#include "moc_theme_picker.cpp"
