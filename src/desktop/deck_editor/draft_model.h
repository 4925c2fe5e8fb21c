#pragma once

#include "edited_draft.h"

#include <QAbstractListModel>

namespace cardmatch {

/// The rows of a draft for a PairGrid. A row that is not checked is left out.
class DraftModel final : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const EditedDraft& draft() const { return draft_; }

    void setReading(const Draft& reading);
    void add(const Draft& more);
    void setCaptions(bool captions);
    void setText(int row, int side, const QString& text);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    EditedDraft draft_;
};

} // namespace cardmatch
