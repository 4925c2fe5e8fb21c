#include "progress_dialog.h"

#include "card_names.h"
#include "dialog_parts.h"
#include "lesson_words.h"
#include "qt_text.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>
#include <QVBoxLayout>

namespace cardmatch {
namespace {

class WordStates final : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::WordStates)

public:
    enum Column { First, Second, State, Right, Wrong, Count };
    static constexpr int sortRole = Qt::UserRole;

    WordStates(Lesson lesson, LocalDay today, QObject* parent)
        : QAbstractTableModel(parent), lesson_(std::move(lesson)), today_(today) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(lesson_.words().size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return Count; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const std::size_t number = lesson_.words().at(index.row());
        const Pair& pair = lesson_.deck().whole().pairs[number];
        const WordProgress& word = lesson_.word(number);
        if (role == sortRole && index.column() == State) {
            return static_cast<int>(word.stateOn(today_));
        }
        if (role == Qt::AccessibleTextRole && index.column() >= Right) {
            return QString("%1 %2").arg(
                headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(),
                index.data().toString());
        }
        if (role != Qt::DisplayRole && role != sortRole) {
            return {};
        }
        const QVariantList cells{toQt(CardNames::side(pair.first)),
                                 toQt(CardNames::side(pair.second)),
                                 toQt(LessonWords::state(word, today_)), word.right, word.wrong};
        return cells.at(index.column());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/,
                                      int role) const override {
        const QStringList titles{tr("First card"), tr("Second card"), tr("State"),
                                 //: In how many rounds a word was answered so.
                                 tr("Right"), tr("Wrong")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

private:
    Lesson lesson_;
    LocalDay today_;
};

QTreeView* createWordList(QAbstractItemModel* words, QWidget* parent) {
    auto* sorted = new QSortFilterProxyModel(parent);
    sorted->setSourceModel(words);
    sorted->setSortRole(WordStates::sortRole);
    sorted->setSortLocaleAware(true);
    auto* list = new QTreeView(parent);
    list->setModel(sorted);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    list->sortByColumn(-1, Qt::AscendingOrder); // The deck's own order.
    list->setSortingEnabled(true);
    QHeaderView* header = list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(WordStates::First, QHeaderView::Stretch);
    header->setSectionResizeMode(WordStates::Second, QHeaderView::Stretch);
    return list;
}

} // namespace

ProgressDialog::ProgressDialog(const Lesson& lesson, LocalDay today, QWidget* parent)
    : QDialog(parent) {
    const LessonSummary summary = lesson.summary(today);
    setWindowTitle(tr("Progress"));
    QLabel* known = plainLabel(this);
    known->setText(tr("%1: %2").arg(shortLine(toQt(lesson.deck().title()), *this, 40),
                                    toQt(LessonWords::known(summary))));
    QFont large = font();
    large.setPointSizeF(fontInfo().pointSizeF() * 1.4);
    large.setBold(true);
    known->setFont(large);
    auto* bar = new QProgressBar(this);
    bar->setAccessibleName(known->text());
    bar->setRange(0, summary.all);
    bar->setValue(summary.known);
    bar->setTextVisible(false);
    QLabel* work = plainLabel(this);
    work->setText(toQt(LessonWords::today(summary, today)));
    QTreeView* list = createWordList(new WordStates(lesson, today, this), this);
    list->setAccessibleName(tr("Words"));

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    buttons->addButton(tr("&Learn"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &ProgressDialog::learnWanted);

    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{known, bar, work, list, buttons}) {
        layout->addWidget(part);
    }
    growOverParent(*this, QSize(42, 32) * fontMetrics().height());
}

} // namespace cardmatch

#include "moc_progress_dialog.cpp"
