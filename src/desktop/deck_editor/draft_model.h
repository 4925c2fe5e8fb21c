#pragma once

#include "draft_edits.h"
#include "staging.h"

#include <QAbstractTableModel>

namespace cardmatch {

/// A draft as two columns, with one blank row at the end to type in.
class DraftModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit DraftModel(DeckFolders folders) : folders_(std::move(folders)) {}

    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] const SideParts& parts(const QModelIndex& index) const {
        return draft_.parts({index.row(), index.column()});
    }

    /// Where its new pictures and sounds are. Whatever is added must be imported into it.
    [[nodiscard]] const Staging& staging() const { return staging_; }
    void adoptStaging(const Staging& staging);
    [[nodiscard]] const DeckFolders& folders() const { return folders_; }
    [[nodiscard]] QStringList mediaFolders() const {
        return folders_.mediaFolders(staging_.path());
    }

    /// Forgets all that went before.
    void start(Draft draft);
    void change(DraftEdit edit);
    void undo() { show(draft_.undo()); }
    void redo() { show(draft_.redo()); }

    /// What a cell's open field holds. It is no change until the field is left.
    void setTyping(std::optional<DraftEdit> edit);
    [[nodiscard]] bool isTyping() const { return typing_.has_value(); }
    [[nodiscard]] Draft draftAsTyped() const;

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
    void typed();

    /// Undo or redo has changed the rows from this one on.
    void revisited(int row);

private:
    void show(std::optional<int> revisitedRow);
    [[nodiscard]] QString spokenCell(const QModelIndex& index) const;

    DeckFolders folders_;
    Draft draft_;
    std::optional<DraftEdit> typing_;
    Staging staging_;
    int rows_ = 1; ///< As the views know them.
};

} // namespace cardmatch
