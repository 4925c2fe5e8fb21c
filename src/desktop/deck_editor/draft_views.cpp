#include "draft_views.h"

#include "pair_grid.h"
#include "side_painting.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr std::size_t mostListedSkips = 1000;

/// The dialog has a control for each option that a doubt names for the command line.
QString withoutOptionNames(QString doubt) {
    static const QRegularExpression option(
        R"(\s*[(（]--(columns|encoding|header yes|header no|separator)[)）])");
    return doubt.remove(option);
}

void addSection(QTextCursor& cursor, const QString& heading, const QStringList& lines) {
    if (lines.isEmpty()) {
        return;
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + heading, bold);
    cursor.insertText("\n• " + lines.join("\n• "), {});
}

} // namespace

void DraftModel::setReading(const Draft& reading) {
    beginResetModel();
    draft_.setReading(reading);
    endResetModel();
}

void DraftModel::add(const Draft& more) {
    beginResetModel();
    draft_.add(more);
    endResetModel();
}

void DraftModel::setCaptions(bool captions) {
    draft_.setCaptions(captions);
    emit dataChanged(index(0), index(draft_.rows() - 1));
}

void DraftModel::setText(int row, int side, const QString& text) {
    draft_.setText(row, side, text);
    emit dataChanged(index(row), index(row));
}

int DraftModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : draft_.rows();
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const int row = index.row();
    switch (role) {
    case Qt::DisplayRole: { // It is spoken, and searched as the user types.
        const Pair pair = draft_.pair(row);
        return pair.first.text == pair.second.text
                   ? spokenName(pair.first)
                   : tr("%1 – %2").arg(spokenName(pair.first), spokenName(pair.second));
    }
    case Qt::CheckStateRole:
        return draft_.isLeftOut(row) ? Qt::Unchecked : Qt::Checked;
    case PairGrid::pairRole:
        return QVariant::fromValue(draft_.pair(row));
    case PairGrid::labelRole:
        return draft_.original(row).where;
    default:
        return {};
    }
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole) {
        return false;
    }
    draft_.setLeftOut(index.row(), value.toInt() == Qt::Unchecked);
    emit dataChanged(index, index);
    return true;
}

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

ImportNotes::ImportNotes(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setAccessibleName(tr("Notes"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ImportNotes::showNotesOf(const EditedDraft& draft) {
    QStringList doubts;
    if (const int stranded = draft.strandedCorrections(); stranded > 0) {
        doubts.append(tr("%n pair(s) that you changed now read differently. Your changes come back "
                         "with the earlier choices.",
                         nullptr, stranded));
    }
    for (const QString& doubt : draft.doubts()) {
        doubts.append(withoutOptionNames(doubt));
    }
    const std::vector<Skipped> skipped = draft.skipped();
    QStringList skips;
    for (const Skipped& one : std::span(skipped).first(std::min(skipped.size(), mostListedSkips))) {
        skips.append(tr("%1: %2").arg(one.where, one.reason));
    }
    if (skipped.size() > mostListedSkips) {
        skips.append(tr("And %L1 more, which “card-match check” lists.")
                         .arg(skipped.size() - mostListedSkips));
    }
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    addSection(cursor, tr("Please check"), doubts);
    addSection(cursor, tr("Skipped"), skips);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    setVisible(!document()->isEmpty());
}

} // namespace cardmatch

#include "moc_draft_views.cpp"
