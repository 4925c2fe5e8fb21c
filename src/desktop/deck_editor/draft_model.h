#pragma once

#include "draft_edits.h"
#include "staging.h"

#include <QAbstractTableModel>

namespace cardmatch {

/// A draft as two columns, with one blank row at the end to type in.
class DraftModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] const SideParts& parts(const QModelIndex& index) const {
        return draft_.parts({index.row(), index.column()});
    }

    /// Where its new pictures and sounds are. Whatever is added must be imported into it.
    [[nodiscard]] const Staging& staging() const { return staging_; }
    void adoptStaging(const Staging& staging);

    /// Forgets all that went before.
    void start(Draft draft);
    void change(DraftEdit edit);
    void undo() { show(draft_.undo()); }
    void redo() { show(draft_.redo()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : rows_;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 2;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// After any change.
    void changed();

    /// Undo or redo has changed the rows from this one on.
    void revisited(int row);

private:
    void show(std::optional<int> revisitedRow);
    [[nodiscard]] QString spokenCell(const QModelIndex& index) const;

    Draft draft_;
    Staging staging_;
    int rows_ = 1; ///< As the views know them.
};

} // namespace cardmatch
