#include "draft_model.h"

#include "word_list.h"

namespace cardmatch {

void DraftModel::adoptStaging(const Staging& staging) {
    staging_ = staging_.path().isEmpty() ? staging : staging_;
}

void DraftModel::start(Draft draft) {
    useQtForLists();
    beginResetModel();
    draft_ = std::move(draft);
    rows_ = draft_.size() + 1;
    endResetModel();
    emit changed();
}

void DraftModel::change(DraftEdit edit) {
    draft_.change(std::move(edit));
    show({});
}

void DraftModel::setTyping(std::optional<DraftEdit> edit) {
    if (std::exchange(typing_, std::move(edit)) || typing_) {
        emit typed();
    }
}

Draft DraftModel::draftAsTyped() const {
    Draft draft = draft_;
    if (typing_) {
        draft.change(*typing_);
    }
    return draft;
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole)) {
        return QString::fromStdString(wordsOf(parts(index)));
    }
    return index.isValid() && role == Qt::AccessibleTextRole ? spokenCell(index) : QVariant();
}

QVariant DraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return section == 0 ? tr("First card") : tr("Second card");
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    const QString before = index.data().toString();
    if (const QString words = value.toString(); words != before && words.trimmed() != before) {
        change(typing(draft_, {index.row(), index.column()}, words.toStdString()));
    }
    return true;
}

// To the views, rows come and go only at the end. So the current cell stays where it is when typing
// turns the blank row into a real one.
void DraftModel::show(std::optional<int> revisitedRow) {
    typing_.reset();
    if (const int rows = draft_.size() + 1; rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    } else if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
    emit dataChanged(index(0, 0), index(rows_ - 1, 1));
    emit changed();
    if (revisitedRow) {
        emit revisited(*revisitedRow);
    }
}

QString DraftModel::spokenCell(const QModelIndex& index) const {
    const SideParts& side = parts(index);
    const QString words = index.data().toString().left(longestCardText);
    QStringList content;
    if (!words.isEmpty()) {
        content.append(side.text.empty() ? tr("%1 (not shown)").arg(words) : words);
    }
    if (!side.picture.empty()) {
        content.append(tr("picture"));
    }
    if (!side.sound.empty()) {
        content.append(tr("sound"));
    }
    const QString place =
        index.column() == 0 ? tr("%1, first card of pair %2") : tr("%1, second card of pair %2");
    return place.arg(content.isEmpty() ? tr("Empty") : content.join(", "),
                     QString::number(index.row() + 1));
}

} // namespace cardmatch
