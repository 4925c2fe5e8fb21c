#include "dialog_parts.h"
#include "draft_model.h"
#include "editor_parts.h"

#include <QInputDialog>
#include <QListView>
#include <QMenu>
#include <QToolButton>

namespace cardmatch {
namespace {

struct ColumnHeading {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ColumnHeading)
};

/// Qt names a language only in English and in itself.
QString nameOfLanguage(const QString& tag) {
    const QLocale locale(tag);
    if (tag.isEmpty() || locale.language() == QLocale::C) {
        return tag;
    }
    const QString name = QLocale::languageToString(locale.language());
    return tag.contains('-') ? QString("%1, %2").arg(name, tag.section('-', 1)) : name;
}

/// Every language, and the regions whose speech differs most. By name.
QMap<QString, QString> languageTags(const QString& present) {
    QStringList tags{"en-GB", "en-US", "es-ES", "es-MX", "fr-CA",
                     "pt-BR", "pt-PT", "zh-TW", present};
    for (const QLocale& locale : QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript,
                                                          QLocale::AnyTerritory)) {
        if (locale.language() != QLocale::C) {
            tags.append(QLocale::languageToCode(locale.language()));
        }
    }
    tags.removeDuplicates();
    tags.removeAll(QString());
    QMap<QString, QString> named;
    for (const QString& tag : tags) {
        const QString name = nameOfLanguage(tag);
        const QString native = QLocale(tag).nativeLanguageName();
        named.insert(native.isEmpty() || tag.startsWith("en") ? name : name + " – " + native, tag);
    }
    return named;
}

void askForLanguage(DraftModel& model, int side, QWidget* parent) {
    const Voice& voice = model.draft().details().voices.at(side);
    const auto present = QString::fromStdString(voice.language);
    const QMap<QString, QString> tags = languageTags(present);
    auto* asker = new QInputDialog(parent);
    asker->setAttribute(Qt::WA_DeleteOnClose);
    asker->setWindowTitle(ColumnHeading::tr("Language"));
    asker->setLabelText(asker->windowTitle());
    asker->setOption(QInputDialog::UseListViewForComboBoxItems);
    asker->setComboBoxItems(QStringList{ColumnHeading::tr("Not set")} + tags.keys());
    auto* list = asker->findChild<QListView*>({}, Qt::FindDirectChildrenOnly);
    list->setUniformItemSizes(true); // Measuring them all would load a font for every script.
    asker->setTextValue(tags.key(present, ColumnHeading::tr("Not set")));
    QObject::connect(list, &QListView::doubleClicked, asker, &QDialog::accept);
    QObject::connect(asker, &QInputDialog::textValueSelected, &model,
                     [=, &model, &voice](const QString& name) {
                         model.change(voicing(model.draft(), side,
                                              {tags.value(name).toStdString(), voice.readsAloud}));
                     });
    asker->resize(QSize(20, 22) * parent->fontMetrics().height());
    asker->open();
}

} // namespace

QWidget* createColumnHeading(DraftModel& model, int side, QWidget* parent) {
    const Voice& voice = model.draft().details().voices.at(side); // It follows the draft.
    auto* heading = new QToolButton(parent);
    heading->setAutoRaise(true);
    heading->setPopupMode(QToolButton::InstantPopup);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setToolTip(ColumnHeading::tr("Choose this column's language, or have it read aloud"));
    heading->setFont(boldFont());
    heading->setMenu(new QMenu(parent));
    heading->menu()->addAction(ColumnHeading::tr("&Language…"), heading,
                               [=, &model] { askForLanguage(model, side, parent); });
    QAction* readsAloud =
        heading->menu()->addAction(ColumnHeading::tr("&Read Aloud"), heading, [&, side](bool isOn) {
            model.change(voicing(model.draft(), side, {voice.language, isOn}));
        });
    readsAloud->setCheckable(true);
    QObject::connect(&model, &DraftModel::changed, heading, [=, &model, &voice] {
        QStringList parts{model.headerData(side, Qt::Horizontal, Qt::DisplayRole).toString(),
                          nameOfLanguage(QString::fromStdString(voice.language)),
                          voice.readsAloud ? ColumnHeading::tr("read aloud") : QString()};
        parts.removeAll(QString());
        heading->setText(parts.join(" · "));
        readsAloud->setChecked(voice.readsAloud);
    });
    return heading;
}

} // namespace cardmatch
