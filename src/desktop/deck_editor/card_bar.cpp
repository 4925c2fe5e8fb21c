#include "dialog_parts.h"
#include "draft_importer.h"
#include "editor_parts.h"
#include "pair_table.h"
#include "record_dialog.h"
#include "speaker.h"

#include <QCheckBox>

namespace cardmatch {
namespace {

struct CardBar {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::CardBar)
};

std::optional<Utterance> utteranceAt(const Draft& draft, DraftCell cell) {
    const SideParts& parts = draft.parts(cell);
    return utteranceOf({.text = wordsOf(parts), .sound = parts.sound},
                       draft.details().voices.at(cell.side));
}

} // namespace

QWidget* createCardBar(PairTable& table, DraftImporter& importer, QWidget* parent) {
    DraftModel& model = table.draftModel();
    auto* bar = new QWidget(parent);
    bar->setAccessibleName(CardBar::tr("This card"));
    auto* speaker = new Speaker(bar);
    QObject::connect(speaker, &Speaker::remarked, &table, &PairTable::remarked);
    auto* layout = new QGridLayout(bar);
    layout->setContentsMargins({});
    layout->setColumnStretch(4, 1);
    const auto add = [&](const QString& text, const auto& act) {
        return addButton(layout, text, bar, [&table, act] {
            table.takeFocus();
            act();
        });
    };
    const auto choosing = [&](const QString& title) {
        return std::bind_front(chooseFilesToOpen, bar, title,
                               std::bind_front(&DraftImporter::putOnCard, &importer));
    };
    const auto removing = [&](std::string SideParts::*part) {
        return [&, part] { model.change(detaching(model.draft(), table.currentCell(), part)); };
    };
    add(CardBar::tr("Pi&cture…"), choosing(CardBar::tr("Choose a Picture")));
    add(CardBar::tr("S&ound…"), choosing(CardBar::tr("Choose a Sound")));
    add(CardBar::tr("Recor&d…"), [&importer, speaker, bar] {
        speaker->stop();
        auto* recorder = new RecordDialog(bar);
        recorder->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(recorder, &RecordDialog::recorded, &importer,
                         &DraftImporter::putRecordingOnCard);
        recorder->open();
    });
    QWidget* listen = add(CardBar::tr("&Listen"), [&, speaker] {
        if (const auto heard = utteranceAt(model.draft(), table.currentCell())) {
            speaker->play(*heard, model.mediaFolders());
        }
    });
    QWidget* removePicture = add(CardBar::tr("Remo&ve Picture"), removing(&SideParts::picture));
    QWidget* removeSound = add(CardBar::tr("Re&move Sound"), removing(&SideParts::sound));
    auto* showsWords = new QCheckBox(CardBar::tr("Show the te&xt on the card"), bar);
    layout->addWidget(removePicture, 1, 0);
    layout->addWidget(removeSound, 1, 1);
    layout->addWidget(showsWords, 1, 2, 1, 3);
    QObject::connect(showsWords, &QCheckBox::clicked, bar, [&](bool shown) {
        table.finishTyping();
        std::vector<DraftCell> cells = table.chosenCells();
        cells.push_back(table.currentCell());
        model.change(showingWords(model.draft(), cells, shown));
    });

    const auto showSide = [=, &model, &table] {
        const SideParts& side = model.draft().parts(table.currentCell());
        listen->setEnabled(utteranceAt(model.draft(), table.currentCell()).has_value());
        removePicture->setEnabled(!side.picture.empty());
        removeSound->setEnabled(!side.sound.empty());
        showsWords->setEnabled(!wordsOf(side).empty() && hasMedia(side));
        showsWords->setChecked(side.name.empty());
    };
    QObject::connect(&model, &DraftModel::changed, bar, showSide);
    QObject::connect(table.selectionModel(), &QItemSelectionModel::currentChanged, bar, showSide);
    return bar;
}

} // namespace cardmatch
