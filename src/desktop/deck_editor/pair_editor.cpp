#include "pair_editor.h"

#include "draft_model.h"
#include "pair_grid.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace cardmatch {

PairEditor::PairEditor(DraftModel& model, PairGrid& grid, QWidget* parent)
    : QWidget(parent), model_(model), grid_(grid) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const int side : {0, 1}) {
        labels_[side] = new QLabel(this);
        fields_[side] = new QLineEdit(this);
        fields_[side]->setAcceptDrops(false);
        labels_[side]->setBuddy(fields_[side]);
        layout->addWidget(labels_[side]);
        layout->addWidget(fields_[side], 1);
        connect(fields_[side], &QLineEdit::textEdited, this, [this, side](const QString& text) {
            model_.setText(grid_.currentIndex().row(), side, text);
        });
    }
    labels_[1]->setText(tr("Seco&nd card:"));
    connect(grid.selectionModel(), &QItemSelectionModel::currentChanged, this,
            &PairEditor::showPair);
    connect(&model, &DraftModel::modelReset, this, &PairEditor::showPair);
    connect(&grid, &PairGrid::doubleClicked, this, [this] { focusField(0); });
    showPair();
}

void PairEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (const QModelIndex next = model_.index(grid_.currentIndex().row() + 1);
               next.isValid()) {
        const bool wasSecond = fields_[1]->hasFocus();
        grid_.setCurrentIndex(next);
        focusField(wasSecond && fields_[1]->isVisible() ? 1 : 0);
    } else {
        grid_.setFocus();
    }
}

void PairEditor::showPair() {
    const EditedDraft& draft = model_.draft();
    const int row = grid_.currentIndex().row();
    const bool exists = row >= 0 && row < draft.rows();
    const bool isPhoto = exists && draft.isPhoto(row);
    const Pair pair = exists ? draft.pair(row) : Pair();
    const Pair read = exists ? draft.original(row).pair : Pair();
    for (const int side : {0, 1}) {
        fields_[side]->setText(QString::fromStdString(sideOf({&pair, 1}, side).text));
        fields_[side]->setPlaceholderText(QString::fromStdString(sideOf({&read, 1}, side).text));
    }
    labels_[0]->setText(isPhoto ? tr("Captio&n:") : tr("&First card:"));
    labels_[1]->setVisible(!isPhoto);
    fields_[1]->setVisible(!isPhoto);
    setEnabled(exists);
}

void PairEditor::focusField(int side) {
    fields_[side]->setFocus();
    fields_[side]->selectAll();
}

} // namespace cardmatch

#include "moc_pair_editor.cpp"
