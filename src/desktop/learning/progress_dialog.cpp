#include "progress_dialog.h"

#include "card_names.h"
#include "dialog_parts.h"
#include "lesson_words.h"
#include "qt_text.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace cardmatch {
namespace {

enum WordColumn { FirstCard, SecondCard, WordState, RoundsRight };

QStandardItemModel* createWordStates(const Lesson& lesson, LocalDay today,
                                     const QStringList& titles, QObject* parent) {
    auto* model = new QStandardItemModel(parent);
    model->setHorizontalHeaderLabels(titles);
    for (const std::size_t number : lesson.words()) {
        const Pair& pair = lesson.deck().whole().pairs[number];
        const WordProgress& word = lesson.word(number);
        QList<QStandardItem*> row;
        for (const QVariant& cell :
             QVariantList{toQt(CardNames::side(pair.first)), toQt(CardNames::side(pair.second)),
                          toQt(LessonWords::state(word, today)), word.right, word.wrong}) {
            const qsizetype column = row.size();
            QStandardItem* item = row.emplace_back(new QStandardItem(cell.toString()));
            item->setData(column == WordState ? static_cast<int>(word.stateOn(today)) : cell);
            item->setAccessibleText(column < RoundsRight ? item->text()
                                                         : titles[column] + ' ' + item->text());
        }
        model->appendRow(row);
    }
    return model;
}

QTreeView* createWordList(QAbstractItemModel* words, QWidget* parent) {
    auto* sorted = new QSortFilterProxyModel(parent);
    sorted->setSourceModel(words);
    sorted->setSortRole(Qt::UserRole + 1); // That of QStandardItem::setData().
    sorted->setSortLocaleAware(true);
    auto* list = new QTreeView(parent);
    list->setModel(sorted);
    list->setEditTriggers(QTreeView::NoEditTriggers);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    list->sortByColumn(-1, Qt::AscendingOrder); // The deck's own order.
    list->setSortingEnabled(true);
    QHeaderView* header = list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(FirstCard, QHeaderView::Stretch);
    header->setSectionResizeMode(SecondCard, QHeaderView::Stretch);
    return list;
}

} // namespace

ProgressDialog::ProgressDialog(const Lesson& lesson, LocalDay today, QWidget* parent)
    : QDialog(parent) {
    const LessonSummary summary = lesson.summary(today);
    setWindowTitle(tr("Progress"));
    QLabel* known =
        plainLabel(this, tr("%1: %2").arg(shortLine(toQt(lesson.deck().title()), *this, 40),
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
    QLabel* work = plainLabel(this, toQt(LessonWords::today(summary, today)));
    const QStringList titles{tr("First card"), tr("Second card"), tr("State"),
                             //: In how many rounds a word was answered so.
                             tr("Right"), tr("Wrong")};
    QTreeView* list = createWordList(createWordStates(lesson, today, titles, this), this);
    list->setAccessibleName(tr("Words"));

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    buttons->addButton(tr("&Learn"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);

    columnIn(this, {known, bar, work, list, buttons});
    growOverParent(*this, QSize(42, 32) * fontMetrics().height());
}

} // namespace cardmatch
