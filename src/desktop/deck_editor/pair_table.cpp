#include "pair_table.h"

#include "dialog_parts.h"
#include "draft_words.h"
#include "drop_target.h"
#include "qt_text.h"
#include "sides.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace cardmatch {
namespace {

constexpr int mostLettersPainted = 300;

bool clipboardFitsAField() {
    const std::optional<ImportSource> source = clipboardSource();
    const auto* pasted = source ? std::get_if<PastedText>(&*source) : nullptr;
    return !source || (pasted != nullptr && !contains(trimmed(pasted->text), "\n") &&
                       !contains(pasted->text, "\t"));
}

bool leavesTheField(const QKeyEvent& key) {
    constexpr std::array keys{Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Enter,
                              Qt::Key_Up,  Qt::Key_Down,    Qt::Key_F6};
    return std::ranges::count(keys, key.key()) > 0 ||
           (key.matches(QKeySequence::Paste) && !clipboardFitsAField());
}

/// Shows the card of a cell that has a picture or a sound, and gives each a field to type in.
/// Keys that leave the field, and pastes that it cannot take, go to the table.
class SideDelegate final : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::SideDelegate)

public:
    SideDelegate(CardThumbnails& thumbnails, PairTable* table)
        : QStyledItemDelegate(table), table_(table), model_(table->draftModel()),
          thumbnails_(thumbnails) {
        connect(this, &SideDelegate::closeEditor, &model_, [this] { model_.setTyping({}); });
    }

    [[nodiscard]] QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                        const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        field->setAcceptDrops(false);
        field->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
        // A longer text that is already stored must not be cut by looking at it.
        field->setMaxLength(
            static_cast<int>(std::max<qsizetype>(longestCardText, index.data().toString().size())));
        connect(field, &QLineEdit::inputRejected, this, [this] {
            emit table_->remarked(
                PairTable::tr("A card holds at most %L1 letters.").arg(longestCardText));
        });
        connect(field, &QLineEdit::textEdited, this, [this](const QString& words) {
            model_.setTyping(typing(model_.draft(), table_->currentCell(), words.toStdString()));
        });
        return field;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        SideParts parts = model_.parts(index);
        const int filled = model_.draft().row(index.row()).filledSides();
        option->text = option->text.left(mostLettersPainted).simplified();
        if (parts.text.empty()) {
            option->font.setItalic(true);
            option->palette.setColor(QPalette::Text,
                                     withAlpha(option->palette.text().color(), 160));
        }
        if (hasMedia(parts)) {
            parts.text = toQt(parts.text).left(longestCardText).toStdString();
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = thumbnails_.icon({parts.side(plainText).value_or(Side())});
            option->decorationSize = QSize(1, 1) * (table_->rowHeight(index.row()) - 3);
        } else if (parts.text.empty() && filled == 1) {
            option->text = tr("What goes with it?");
            option->backgroundBrush = QColor(255, 180, 0, 45);
        } else if (index.row() == model_.draft().size() && index.column() == 0) {
            option->text = index.row() == 0 ? tr("Type, paste, or drop a picture or a sound")
                                            : tr("Another pair");
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !leavesTheField(*static_cast<QKeyEvent*>(event))) {
            return QStyledItemDelegate::eventFilter(watched, event);
        }
        auto* field = qobject_cast<QWidget*>(watched);
        emit commitData(field);
        emit closeEditor(field);
        QCoreApplication::sendEvent(table_, event);
        return true;
    }

private:
    PairTable* table_;
    DraftModel& model_;
    CardThumbnails& thumbnails_;
};

} // namespace

PairTable::PairTable(DraftModel& model, QWidget* parent) : QTableView(parent), model_(model) {
    setItemDelegate(new SideDelegate(thumbnails_, this));
    setModel(&model);
    setAccessibleName(tr("Pairs"));
    setAccessibleDescription(
        tr("Type to fill a card. Tab and Enter move on, and F6 leaves the table."));
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setMinimumWidth(fontMetrics().height() * 2);
    verticalHeader()->setHighlightSections(false);

    const auto add = [this](const QString& text, const QKeySequence& key, const auto& act) {
        addAction(text, key, this, [this, act] {
            takeFocus();
            act();
        });
    };
    add(tr("&Insert a Pair"), Qt::CTRL | Qt::Key_I, [this] {
        const int row = currentCell().row;
        model_.change(insertingRow(model_.draft(), row));
        goTo({row, 0});
    });
    add(tr("Move &Up"), Qt::ALT | Qt::Key_Up, [this] { moveRows(-1); });
    add(tr("Move Dow&n"), Qt::ALT | Qt::Key_Down, [this] { moveRows(1); });
    add(tr("&Delete"), Qt::CTRL | Qt::Key_Minus, [this] { deleteRows(); });

    connect(&model, &DraftModel::revisited, this, [this](int row) {
        goTo({row, currentCell().side});
    });
    connect(&model, &DraftModel::modelReset, this, [this] { goTo({}); });
    connect(&model, &DraftModel::changed, this, [this] {
        const bool hasPictures =
            std::ranges::any_of(model_.draft().rows(), [](const DraftRow& row) {
                return !row.sides[0].picture.empty() || !row.sides[1].picture.empty();
            });
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() * (hasPictures ? 18 : 9) /
                                                4);
        thumbnails_.setMediaFolders(model_.mediaFolders());
    });
}

DraftCell PairTable::currentCell() const {
    return {std::clamp(currentIndex().row(), 0, model_.draft().size()),
            std::max(currentIndex().column(), 0)};
}

void PairTable::goTo(DraftCell cell) {
    const QModelIndex index = model_.index(std::min(cell.row, model_.draft().size()), cell.side);
    setCurrentIndex(index); // Only this moves the start of a selection by Shift.
    selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
}

bool PairTable::goToCellAt(QPoint point) {
    const QPoint inside = viewport()->mapFrom(window(), point);
    const QModelIndex cell = indexAt(inside);
    const bool isOnCell = isVisible() && viewport()->rect().contains(inside) && cell.isValid();
    if (isOnCell) {
        goTo({cell.row(), cell.column()});
    }
    return isOnCell;
}

std::vector<int> PairTable::chosenRows() const {
    std::set<int> rows;
    std::ranges::transform(chosenCells(), std::inserter(rows, rows.end()), &DraftCell::row);
    return {rows.begin(), rows.end()};
}

std::vector<DraftCell> PairTable::chosenCells() const {
    std::vector<DraftCell> cells;
    for (const QModelIndex& index : selectedIndexes()) {
        if (index.row() < model_.draft().size()) {
            cells.push_back({index.row(), index.column()});
        }
    }
    return cells;
}

void PairTable::finishTyping() {
    if (QWidget* field = indexWidget(currentIndex())) {
        commitData(field);
        closeEditor(field, QAbstractItemDelegate::NoHint);
    }
}

void PairTable::takeFocus() {
    finishTyping();
    setFocus();
}

bool PairTable::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab || key.key() == Qt::Key_F6) {
            tab(key);
            return true;
        }
    } else if (event->type() == QEvent::ShortcutOverride &&
               static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void PairTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        goTo(model_.draft().cellAfter(currentCell()));
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        if (const auto cells = chosenCells(); cells.size() == 2 * chosenRows().size()) {
            deleteRows();
        } else {
            model_.change(clearing(model_.draft(), cells));
        }
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        const bool isChosen = selectionModel()->isRowSelected(currentCell().row);
        selectionModel()->select(currentIndex(), QItemSelectionModel::Rows |
                                                     (isChosen ? QItemSelectionModel::Deselect
                                                               : QItemSelectionModel::Select));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void PairTable::tab(const QKeyEvent& key) {
    const bool isForward =
        key.key() != Qt::Key_Backtab && !key.modifiers().testFlag(Qt::ShiftModifier);
    const DraftCell cell = currentCell();
    const int next = 2 * cell.row + cell.side + (isForward ? 1 : -1);
    if (key.key() == Qt::Key_F6 || key.modifiers().testFlag(Qt::ControlModifier) || next < 0 ||
        next >= 2 * model_.rowCount({})) {
        focusNextPrevChild(isForward);
    } else {
        goTo({next / 2, next % 2});
    }
}

void PairTable::paste() {
    const std::optional<ImportSource> source = clipboardSource();
    if (!source) {
        return;
    }
    const auto* text = std::get_if<PastedText>(&*source);
    if (!text) {
        emit pasted(*source);
        return;
    }
    const DraftCell from = currentCell();
    const PastedCells cells = cellsOf(*text, 2 - from.side);
    if (!cells.rows.empty()) {
        model_.change(filling(model_.draft(), from, cells.rows));
    }
    emit remarked(toQt(DraftWords::pasted(cells)));
}

void PairTable::deleteRows() {
    if (const std::vector<int> rows = chosenRows(); !rows.empty()) {
        const DraftCell next{rows.front(), currentCell().side};
        goTo(next);
        model_.change(deleting(model_.draft(), rows));
        emit remarked(tr("Deleted %Ln row(s).", nullptr, static_cast<int>(rows.size())));
    }
}

void PairTable::moveRows(int step) {
    const std::vector<int> rows = chosenRows();
    if (rows.empty() || rows.front() + step < 0 || rows.back() + step >= model_.draft().size()) {
        return;
    }
    QItemSelection moved;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        moved.select(model_.index(range.top() + step, range.left()),
                     model_.index(std::min(range.bottom(), rows.back()) + step, range.right()));
    }
    model_.change(moving(model_.draft(), rows, step));
    goTo({std::max(currentCell().row + step, 0), currentCell().side});
    selectionModel()->select(moved, QItemSelectionModel::ClearAndSelect);
}

} // namespace cardmatch
