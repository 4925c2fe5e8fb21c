#include "draft_model.h"

namespace cardmatch {

/// It holds the edit that leads to the other side of it, whether that is undoing or redoing.
class DraftModel::Step final : public QUndoCommand {
public:
    static constexpr int titleId = 1;

    Step(DraftModel& model, DraftEdit edit, int id = -1)
        : model_(model), edit_(std::move(edit)), id_(id) {}

    void undo() override { redo(); }

    void redo() override {
        edit_ = model_.apply(std::move(edit_));
        if (!std::exchange(isNew_, false) && (edit_.count > 0 || !edit_.rows.empty())) {
            emit model_.revisited(edit_.first);
        }
    }

    [[nodiscard]] int id() const override { return id_; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    DraftModel& model_;
    DraftEdit edit_;
    int id_;
    bool isNew_ = true;
};

const SideParts& DraftModel::parts(const QModelIndex& index) const {
    return draft_.row(index.row()).sides.at(index.column());
}

void DraftModel::start(EditedDraft draft) {
    history_.clear();
    beginResetModel();
    draft_ = std::move(draft);
    endResetModel();
    emit changed();
}

void DraftModel::change(DraftEdit edit) {
    history_.push(new Step(*this, std::move(edit))); // The stack owns it.
}

void DraftModel::setTitle(const QString& title) {
    history_.push(new Step(*this, retitling(draft_, title), Step::titleId));
}

int DraftModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : draft_.size() + 1;
}

int DraftModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return QString::fromStdString(wordsOf(parts(index)));
    case Qt::AccessibleTextRole:
        return spokenCell(index);
    default:
        return {};
    }
}

QVariant DraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Horizontal) {
        return section == 0 ? tr("First card") : tr("Second card");
    }
    return section + 1;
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
        change(typing(draft_, {index.row(), index.column()}, words));
    }
    return true;
}

// To the views, rows come and go only at the end. So the current cell stays where it is when typing
// turns the blank row into a real one.
DraftEdit DraftModel::apply(DraftEdit edit) {
    const int rows = rowCount({});
    const int growth = static_cast<int>(edit.rows.size()) - edit.count;
    if (growth > 0) {
        beginInsertRows({}, rows, rows + growth - 1);
    } else if (growth < 0) {
        beginRemoveRows({}, rows + growth, rows - 1);
    }
    DraftEdit undoing = draft_.apply(std::move(edit));
    if (growth > 0) {
        endInsertRows();
    } else if (growth < 0) {
        endRemoveRows();
    }
    const int last = growth == 0 ? undoing.first + undoing.count - 1 : draft_.size();
    if (last >= undoing.first) {
        emit dataChanged(index(undoing.first, 0), index(last, 1));
    }
    emit changed();
    return undoing;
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

#include "moc_draft_model.cpp"
