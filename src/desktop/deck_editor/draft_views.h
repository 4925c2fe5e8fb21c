#pragma once

#include "edited_draft.h"

#include <QAbstractListModel>
#include <QPlainTextEdit>
#include <QWidget>

#include <array>

class QLabel;
class QLineEdit;

namespace cardmatch {

class PairGrid;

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

/// The words of a grid's current pair. Typing changes the cards, and Enter goes to the next pair.
class PairEditor final : public QWidget {
    Q_OBJECT

public:
    /// The grid must already show the model.
    PairEditor(DraftModel& model, PairGrid& grid, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPair();
    void focusField(int side);

    DraftModel& model_;
    PairGrid& grid_;
    std::array<QLabel*, 2> labels_{};
    std::array<QLineEdit*, 2> fields_{};
};

/// What is unclear about an import, and what it skipped and why.
class ImportNotes final : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ImportNotes(QWidget* parent);

    /// It hides itself if there is nothing to tell.
    void showNotesOf(const EditedDraft& draft);
};

} // namespace cardmatch
