#include "draft_model.h"

#include "pair_grid.h"
#include "side_painting.h"

namespace cardmatch {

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

} // namespace cardmatch

#include "moc_draft_model.cpp"
