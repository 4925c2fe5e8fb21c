#include "side_delegate.h"

#include "draft_model.h"
#include "drop_target.h"
#include "pair_grid.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <algorithm>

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
    const std::optional<ImportSource> source =
        importSourceOf(QApplication::clipboard()->mimeData());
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

} // namespace

SideDelegate::SideDelegate(const DraftModel& model, CardThumbnails& thumbnails, QWidget* table)
    : QStyledItemDelegate(table), model_(model), thumbnails_(thumbnails) {}

void SideDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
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

QWidget* SideDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    auto* field = new QLineEdit(parent);
    field->setFrame(false);
    field->setAcceptDrops(false);
    field->setAccessibleName(index.data(Qt::AccessibleTextRole).toString());
    // A longer text that is already stored must not be cut by looking at it.
    field->setMaxLength(
        static_cast<int>(std::max<qsizetype>(longestCardText, index.data().toString().size())));
    connect(field, &QLineEdit::inputRejected, this, &SideDelegate::limitReached);
    return field;
}

void SideDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const {
    editor->setGeometry(wordsRect(option.rect, index));
}

bool SideDelegate::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !leavesTheField(*static_cast<QKeyEvent*>(event))) {
        return QStyledItemDelegate::eventFilter(watched, event);
    }
    auto* field = qobject_cast<QWidget*>(watched);
    emit commitData(field);
    emit closeEditor(field);
    QCoreApplication::sendEvent(parent(), event);
    return true;
}

QRect SideDelegate::wordsRect(const QRect& cell, const QModelIndex& index) const {
    const auto badges = static_cast<int>(badgesOf(model_.parts(index)).size());
    return cell.adjusted(cellMargin + badges * (cell.height() - cellMargin), cellMargin,
                         -cellMargin, -cellMargin);
}

QString SideDelegate::hintFor(const QModelIndex& index) const {
    if (model_.draft().row(index.row()).filledSides() == 1) {
        return tr("What goes with it?");
    }
    if (index.row() < model_.draft().size() || index.column() > 0) {
        return {};
    }
    return index.row() == 0 ? tr("Type, paste, or drop a picture or a sound") : tr("Another pair");
}

} // namespace cardmatch

#include "moc_side_delegate.cpp"
