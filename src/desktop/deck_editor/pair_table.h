#pragma once

#include "card_thumbnails.h"
#include "deck_import.h"
#include "draft_model.h"

#include <QTableView>

namespace cardmatch {

/// Two columns to type in, with the keys of a spreadsheet. Its actions insert, move and delete
/// rows.
class PairTable final : public QTableView {
    Q_OBJECT

public:
    PairTable(DraftModel& model, QWidget* parent);

    [[nodiscard]] DraftModel& draftModel() const { return model_; }
    [[nodiscard]] DraftCell currentCell() const;

    /// Or to the blank row, if the cell is beyond it.
    void goTo(DraftCell cell);

    /// Whether there is one at this point of its window.
    bool goToCellAt(QPoint point);

    /// The rows of the draft that have a selected cell, in order.
    [[nodiscard]] std::vector<int> chosenRows() const;
    [[nodiscard]] std::vector<DraftCell> chosenCells() const;

    /// Both put what is being typed into the model.
    void finishTyping();
    void takeFocus();

signals:
    /// The clipboard holds files or a picture.
    void pasted(const cardmatch::ImportSource& source);
    void remarked(const QString& sentence);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void tab(const QKeyEvent& key);
    void paste();
    void deleteRows();
    void moveRows(int step);

    DraftModel& model_;
    CardThumbnails thumbnails_{*viewport()};
};

} // namespace cardmatch
