#pragma once

#include "draft_edits.h"

#include <QAbstractTableModel>
#include <QUndoStack>

namespace cardmatch {

/// A draft as two columns, with one blank row at the end to type in. Every change can be undone.
class DraftModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const EditedDraft& draft() const { return draft_; }
    [[nodiscard]] const SideParts& parts(const QModelIndex& index) const;
    [[nodiscard]] QUndoStack& history() { return history_; }

    /// Forgets all that went before.
    void start(EditedDraft draft);
    void adoptStaging(const Staging& staging) { draft_.adoptStaging(staging); }
    void change(DraftEdit edit);

    /// Letters that are typed one after the other are undone together.
    void setTitle(const QString& title);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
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
    class Step;

    [[nodiscard]] DraftEdit apply(DraftEdit edit);
    [[nodiscard]] QString spokenCell(const QModelIndex& index) const;

    EditedDraft draft_;
    QUndoStack history_;
};

} // namespace cardmatch
