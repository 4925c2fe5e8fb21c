#include "theme_picker.h"

#include "preference_controls.h"
#include "theme_report.h"

#include <QThread>

namespace cardmatch {
namespace {

/// Without a preview it is clear, and keeps the row's size.
QIcon previewIcon(const QImage& preview) {
    QPixmap clear(ThemeReport::previewSize);
    clear.fill(Qt::transparent);
    const QPixmap picture = preview.isNull() ? clear : QPixmap::fromImage(preview);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // Not tinted: the colors are what is being chosen.
    return icon;
}

class ThemePicker final : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ThemePicker)

public:
    ThemePicker(LivePreferences& preferences, QWidget* parent, QObject* keeper)
        : QListWidget(parent), preferences_(preferences),
          work_(std::max(1, QThread::idealThreadCount() - 1), keeper) {
        setIconSize(ThemeReport::previewSize);
        setWordWrap(true);
        setVerticalScrollMode(ScrollPerPixel);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(this, &QListWidget::itemSelectionChanged, this, [this] {
            for (const QModelIndex& index : selectedIndexes()) {
                if (offered_.at(index.row()) != preferences_.value().theme) {
                    earlierChoices_.append(preferences_.value().theme);
                    setField(preferences_, &Preferences::theme, offered_.at(index.row()));
                }
            }
        });
        connect(&preferences, &LivePreferences::changed, this, &ThemePicker::showPreference);
    }

    [[nodiscard]] QSize sizeHint() const override { return {540, 380}; }

private:
    void showEvent(QShowEvent* event) override {
        if (count() == 0) {
            std::ranges::for_each(allThemes(), std::bind_front(&ThemePicker::addTheme, this));
            showPreference();
        }
        QListWidget::showEvent(event);
    }

    void addTheme(const Theme& theme) {
        const QMap<Theme::Source, QString> origins{
            {Theme::Source::Traditional, tr("Built in")},
            {Theme::Source::LargeIndex, tr("Built in, with four colors, for low vision")},
            {Theme::Source::Kde, tr("From KDE")},
            {Theme::Source::Gnome, tr("From GNOME")}};
        auto* row =
            new QListWidgetItem(previewIcon({}), theme.title + '\n' + origins[theme.source], this);
        offered_.append(theme.preference());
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
                    setField(preferences_, &Preferences::theme, earlierChoices_.takeLast());
                }
            } else if (!report.isRedAndBlack) {
                row->setText(row->text() + '\n' + tr("Not for the game that matches by color"));
            }
        });
    }

    void showPreference() {
        const int row = static_cast<int>(offered_.indexOf(preferences_.value().theme));
        if (row >= 0) {
            setCurrentRow(row);
        } else {
            clearSelection();
        }
    }

    LivePreferences& preferences_;
    QStringList offered_; ///< The preference that each row stands for.
    QStringList earlierChoices_;
    BackgroundWork work_;
};

} // namespace

QListWidget* createThemePicker(LivePreferences& preferences, QWidget* parent, QObject* keeper) {
    return new ThemePicker(preferences, parent, keeper);
}

} // namespace cardmatch
