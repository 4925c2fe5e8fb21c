#include "column_heading.h"

#include "dialog_parts.h"
#include "draft_model.h"

#include <QListWidget>
#include <QMenu>

namespace cardmatch {
namespace {

/// Qt names a language only in English and in itself.
QString nameOfLanguage(const QString& tag) {
    const QLocale locale(tag);
    if (locale.language() == QLocale::C) {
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

} // namespace

ColumnHeading::ColumnHeading(DraftModel& model, int side, QWidget* parent)
    : QToolButton(parent), model_(model), side_(side) {
    setAutoRaise(true);
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(tr("Choose this column's language, or have it read aloud"));
    setFont(boldFont());
    auto* menu = new QMenu(parent);
    menu->addAction(tr("&Language…"), this, &ColumnHeading::askForLanguage);
    readsAloud_ = menu->addAction(tr("&Read Aloud"), this, [this](bool checked) {
        const Draft& draft = model_.draft();
        model_.change(voicing(draft, side_, {draft.details().voices.at(side_).language, checked}));
    });
    readsAloud_->setCheckable(true);
    setMenu(menu);
    connect(&model, &DraftModel::changed, this, &ColumnHeading::showVoice);
    showVoice();
}

void ColumnHeading::showVoice() {
    const Voice& voice = model_.draft().details().voices.at(side_);
    QStringList parts{model_.headerData(side_, Qt::Horizontal, Qt::DisplayRole).toString()};
    if (!voice.language.empty()) {
        parts.append(nameOfLanguage(QString::fromStdString(voice.language)));
    }
    if (voice.readsAloud) {
        parts.append(tr("read aloud"));
    }
    setText(parts.join(" · "));
    readsAloud_->setChecked(voice.readsAloud);
}

void ColumnHeading::askForLanguage() {
    auto* asker = new QDialog(window());
    asker->setAttribute(Qt::WA_DeleteOnClose);
    asker->setWindowTitle(tr("Language"));
    auto* list = new QListWidget(asker);
    list->setAccessibleName(asker->windowTitle());
    list->setUniformItemSizes(true); // Measuring them all would load a font for every script.
    list->addItem(tr("Not set"));
    const auto present = QString::fromStdString(model_.draft().details().voices.at(side_).language);
    const QMap<QString, QString> tags = languageTags(present);
    list->addItems(tags.keys());
    list->setCurrentRow(static_cast<int>(tags.values().indexOf(present)) + 1);
    auto* buttons = new ButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, asker);
    columnIn(asker, {list, buttons});
    connect(list, &QListWidget::doubleClicked, asker, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, asker, &QDialog::accept);
    connect(asker, &QDialog::accepted, this, [this, list, tags] {
        Voice voice = model_.draft().details().voices.at(side_);
        voice.language = tags.value(list->currentItem()->text()).toStdString();
        model_.change(voicing(model_.draft(), side_, voice));
    });
    asker->resize(QSize(20, 22) * fontMetrics().height());
    asker->open();
}

} // namespace cardmatch

#include "moc_column_heading.cpp"
