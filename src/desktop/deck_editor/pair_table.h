#pragma once

#include "deck_import.h"
#include "draft_model.h"
#include "pair_grid.h"

#include <QTableView>

namespace cardmatch {

/// Two columns to type in, with the keys of a spreadsheet. Its actions insert, move and delete
/// rows.
class PairTable final : public QTableView {
    Q_OBJECT

public:
    PairTable(DraftModel& model, QWidget* parent);

    void setMediaFolders(const QStringList& folders) { thumbnails_.setMediaFolders(folders); }

    [[nodiscard]] DraftCell currentCell() const;

    /// Or to the blank row, if the cell is beyond it.
    void goTo(DraftCell cell);

    /// The rows of the draft that have a selected cell, in order.
    [[nodiscard]] std::vector<int> chosenRows() const;
    [[nodiscard]] std::vector<DraftCell> chosenCells() const;

    /// Puts what is being typed into the model.
    void finishTyping();

signals:
    /// The clipboard holds files or a picture.
    void pasted(const cardmatch::ImportSource& source);
    void remarked(const QString& sentence);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addRowActions();
    void tab(const QKeyEvent& key);
    void paste();
    void clearChosen();
    void deleteRows();
    void moveRows(int step);

    DraftModel& model_;
    CardThumbnails thumbnails_{*viewport()};
};

} // namespace cardmatch
