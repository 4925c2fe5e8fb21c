#include "card_bar.h"

#include "dialog_parts.h"
#include "pair_table.h"
#include "record_dialog.h"
#include "sides.h"
#include "speaker.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace cardmatch {
namespace {

constexpr int barCardGap = 8;

} // namespace

CardBar::CardBar(DraftModel& model, PairTable& table, QWidget* parent)
    : QWidget(parent), model_(model), table_(table),
      showsWords_(new QCheckBox(tr("Show the te&xt on the card"), this)) {
    setAccessibleName(tr("This card"));
    setMinimumHeight(cardSize() + barCardGap);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(2 * cardSize() + 3 * barCardGap, 0, 0, 0);
    const auto add = [&](const QString& text, int row, int column, const auto& act) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, act] {
            table_.finishTyping();
            table_.setFocus();
            act();
        });
        layout->addWidget(button, row, column);
        return button;
    };
    const auto removing = [this](std::string SideParts::*part) {
        return
            [this, part] { model_.change(detaching(model_.draft(), table_.currentCell(), part)); };
    };
    add(tr("Pi&cture…"), 0, 0, [this] { choose(tr("Choose a Picture")); });
    add(tr("S&ound…"), 0, 1, [this] { choose(tr("Choose a Sound")); });
    add(tr("Recor&d…"), 0, 2, [this] { record(); });
    listen_ = add(tr("&Listen"), 0, 3, [this] { listen(); });
    removePicture_ = add(tr("Remo&ve Picture"), 1, 0, removing(&SideParts::picture));
    removeSound_ = add(tr("Re&move Sound"), 1, 1, removing(&SideParts::sound));
    setTabOrder(removeSound_, showsWords_);
    layout->addWidget(showsWords_, 1, 2, 1, 3);
    layout->setColumnStretch(4, 1);
    layout->setSpacing(6);

    connect(showsWords_, &QCheckBox::clicked, this, [this](bool shown) {
        table_.finishTyping();
        std::vector<DraftCell> cells = table_.chosenCells();
        cells.push_back(table_.currentCell());
        model_.change(showingWords(model_.draft(), cells, shown));
    });
    connect(&model, &DraftModel::changed, this, &CardBar::showSide);
    connect(table.selectionModel(), &QItemSelectionModel::currentChanged, this, &CardBar::showSide);
    showSide();
}

void CardBar::setFolders(const QStringList& folders) {
    folders_ = folders;
    thumbnails_.setMediaFolders(folders);
}

void CardBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const DraftCell cell = table_.currentCell();
    QRect card(barCardGap / 2, (height() - cardSize()) / 2, cardSize(), cardSize());
    for (const int side : {0, 1}) {
        SideParts shown = model_.draft().row(cell.row).sides.at(side);
        shown.text = QString::fromStdString(shown.text).left(longestCardText).toStdString();
        thumbnails_.paint(painter, shown.side(plainText).value_or(Side()), card);
        if (side == cell.side) {
            painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
            painter.drawRoundedRect(card.adjusted(-2, -2, 2, 2), 7, 7);
        }
        card.translate(cardSize() + barCardGap, 0);
    }
}

const SideParts& CardBar::parts() const {
    return model_.draft().parts(table_.currentCell());
}

std::optional<Utterance> CardBar::utterance() const {
    const Side side{.text = wordsOf(parts()), .sound = parts().sound};
    return utteranceOf(side, model_.draft().details().voices.at(table_.currentCell().side));
}

void CardBar::showSide() {
    const SideParts& side = parts();
    listen_->setEnabled(utterance().has_value());
    removePicture_->setEnabled(!side.picture.empty());
    removeSound_->setEnabled(!side.sound.empty());
    showsWords_->setEnabled(!wordsOf(side).empty() && hasMedia(side));
    showsWords_->setChecked(side.name.empty());
    update();
}

void CardBar::choose(const QString& title) {
    chooseFilesToOpen(this, title, std::bind_front(&CardBar::filesChosen, this));
}

void CardBar::record() {
    if (speaker_) {
        speaker_->stop();
    }
    auto* recorder = new RecordDialog(this);
    recorder->setAttribute(Qt::WA_DeleteOnClose);
    connect(recorder, &RecordDialog::recorded, this, &CardBar::recorded);
    recorder->open();
}

void CardBar::listen() {
    if (!speaker_) {
        speaker_ = new Speaker(this);
        connect(speaker_, &Speaker::remarked, this, &CardBar::remarked);
    }
    if (const std::optional<Utterance> heard = utterance()) {
        speaker_->play(*heard, folders_);
    }
}

} // namespace cardmatch

#include "moc_card_bar.cpp"
