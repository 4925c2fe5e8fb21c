#pragma once

#include <QStyledItemDelegate>

namespace cardmatch {

class CardThumbnails;
class DraftModel;

/// Paints a cell of a DraftModel with its picture and its sound, and gives it a field to type in.
/// Keys that leave the field, and pastes that it cannot take, go to the delegate's parent.
class SideDelegate final : public QStyledItemDelegate {
    Q_OBJECT

public:
    SideDelegate(const DraftModel& model, CardThumbnails& thumbnails, QWidget* table);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

signals:
    /// The field is full.
    void limitReached();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QRect wordsRect(const QRect& cell, const QModelIndex& index) const;
    [[nodiscard]] QString hintFor(const QModelIndex& index) const;

    const DraftModel& model_;
    CardThumbnails& thumbnails_;
};

} // namespace cardmatch
