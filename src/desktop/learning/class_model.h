#pragma once

#include "class_table.h"

#include <QAbstractTableModel>

namespace cardmatch {

/// A row for each word. The first column is the whole class, and each other a pupil.
class ClassModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(ClassTable table, LocalDay today);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QVariant classCell(const ClassWord& word, int role) const;
    [[nodiscard]] QVariant pupilCell(const ClassWord& word, const Pupil& pupil, int role) const;

    ClassTable table_;
    LocalDay today_;
};

} // namespace cardmatch
