#include "pair_table.h"

#include "draft_words.h"
#include "drop_target.h"
#include "qt_text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cardmatch {
namespace {

constexpr int cellMargin = 3;
constexpr int mostLettersPainted = 300;

/// A small card for its picture, and one for its sound.
std::vector<Side> badgesOf(const SideParts& parts) {
    std::vector<Side> badges;
    if (!parts.picture.empty()) {
        badges.push_back(Side::ofPicture(parts.picture, {}));
    }
    if (!parts.sound.empty()) {
        badges.push_back({.kind = Side::Kind::Sound, .sound = parts.sound});
    }
    return badges;
}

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

/// Paints a cell of a DraftModel with its picture and its sound, and gives it a field to type in.
/// Keys that leave the field, and pastes that it cannot take, go to the table.
class SideDelegate final : public QStyledItemDelegate {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::SideDelegate)

public:
    SideDelegate(const DraftModel& model, CardThumbnails& thumbnails, PairTable* table)
        : QStyledItemDelegate(table), table_(table), model_(model), thumbnails_(thumbnails) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SideParts& parts = model_.parts(index);
        const QRect& cell = option.rect;
        painter->save();
        painter->fillRect(cell, option.palette.base()); // Over the style's solid selection.
        QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(cell.adjusted(1, 1, -1, -1));
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            accent.setAlpha(45);
            painter->fillRect(cell, accent);
        } else if (parts == SideParts() && model_.draft().row(index.row()).filledSides() == 1) {
            painter->fillRect(cell, QColor(255, 180, 0, 45));
        }
        const int size = cell.height() - 2 * cellMargin;
        QRect badge(cell.topLeft() + QPoint(cellMargin, cellMargin), QSize(size, size));
        for (const Side& side : badgesOf(parts)) {
            thumbnails_.paint(*painter, side, badge);
            badge.translate(size + cellMargin, 0);
        }

        const QString words = parts == SideParts()
                                  ? hintFor(index)
                                  : index.data().toString().left(mostLettersPainted).simplified();
        QFont font = option.font;
        font.setItalic(parts.text.empty());
        QColor ink = option.palette.color(QPalette::Text);
        ink.setAlpha(parts.text.empty() ? 160 : 255);
        const QRect room = wordsRect(cell, index).adjusted(cellMargin, 0, -cellMargin, 0);
        painter->setFont(font);
        painter->setPen(ink);
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(words, Qt::ElideRight, room.width()));
        painter->restore();
    }

    [[nodiscard]] QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                        const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        field->setFrame(false);
        field->setAcceptDrops(false);
        field->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
        // A longer text that is already stored must not be cut by looking at it.
        field->setMaxLength(
            static_cast<int>(std::max<qsizetype>(longestCardText, index.data().toString().size())));
        connect(field, &QLineEdit::inputRejected, this, [this] {
            emit table_->remarked(
                PairTable::tr("A card holds at most %L1 letters.").arg(longestCardText));
        });
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        editor->setGeometry(wordsRect(option.rect, index));
    }

protected:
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
    [[nodiscard]] QRect wordsRect(const QRect& cell, const QModelIndex& index) const {
        const auto badges = static_cast<int>(badgesOf(model_.parts(index)).size());
        return cell.adjusted(cellMargin + badges * (cell.height() - cellMargin), cellMargin,
                             -cellMargin, -cellMargin);
    }

    [[nodiscard]] QString hintFor(const QModelIndex& index) const {
        if (model_.draft().row(index.row()).filledSides() == 1) {
            return tr("What goes with it?");
        }
        if (index.row() < model_.draft().size() || index.column() > 0) {
            return {};
        }
        return index.row() == 0 ? tr("Type, paste, or drop a picture or a sound")
                                : tr("Another pair");
    }

    PairTable* table_;
    const DraftModel& model_;
    CardThumbnails& thumbnails_;
};

} // namespace

PairTable::PairTable(DraftModel& model, QWidget* parent) : QTableView(parent), model_(model) {
    setItemDelegate(new SideDelegate(model, thumbnails_, this));
    setModel(&model);
    setAccessibleName(tr("Pairs"));
    setAccessibleDescription(
        tr("Type to fill a card. Tab and Enter move on, and F6 leaves the table."));
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
    setTabKeyNavigation(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 9 / 4);
    verticalHeader()->setMinimumWidth(fontMetrics().height() * 2);
    verticalHeader()->setHighlightSections(false);
    addRowActions();

    connect(&model, &DraftModel::revisited, this, [this](int row) {
        goTo({row, currentCell().side});
    });
    connect(&model, &DraftModel::modelReset, this, [this] { goTo({}); });
    goTo({});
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

std::vector<int> PairTable::chosenRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && row < model_.draft().size(); ++row) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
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
        clearChosen();
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        const bool isChosen = selectionModel()->isRowSelected(currentCell().row);
        selectionModel()->select(currentIndex(), QItemSelectionModel::Rows |
                                                     (isChosen ? QItemSelectionModel::Deselect
                                                               : QItemSelectionModel::Select));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void PairTable::addRowActions() {
    const auto add = [this](const QString& text, const QKeySequence& key, const auto& act) {
        QAction* action = addAction(text, key);
        connect(action, &QAction::triggered, this, [this, act] {
            finishTyping();
            act();
            setFocus();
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

void PairTable::clearChosen() {
    const std::vector<DraftCell> cells = chosenCells();
    if (cells.size() == 2 * chosenRows().size()) {
        deleteRows();
    } else {
        model_.change(clearing(model_.draft(), cells));
    }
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

#include "moc_pair_table.cpp"
