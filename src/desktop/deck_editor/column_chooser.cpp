#include "column_chooser.h"

#include "cell_text.h"
#include "dialog_parts.h"
#include "qt_text.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>

namespace cardmatch {

ColumnChooser::ColumnChooser(QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout(this)),
      sides_{new QButtonGroup(this), new QButtonGroup(this)} {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(2, 1);
    grid_->addWidget(new QLabel(tr("1st"), this), 0, 0);
    grid_->addWidget(new QLabel(tr("2nd"), this), 0, 1);
    grid_->addWidget(new QLabel(tr("From the column"), this), 0, 2);
    addColumn(); // Now, since the later ones take their place in the tab order from it.
    for (const int side : {0, 1}) {
        connect(sides_.at(side), &QButtonGroup::idClicked, this,
                [this, side](int column) { emit chosen(used_.with(side, column)); });
    }
}

// The rows are used again, so that the focus stays on its button.
void ColumnChooser::showColumns(const ReadingNotes& notes) {
    used_ = notes.used.columns.value_or(ListColumns());
    const int count =
        std::min(std::max({static_cast<int>(notes.columnNames.size()), used_.first, used_.second}),
                 mostListColumns);
    while (sides_[0]->buttons().size() < count) {
        addColumn();
    }
    for (int column = 1; column <= sides_[0]->buttons().size(); ++column) {
        const QString name = toQt(valueAt(notes.columnNames, column - 1)).simplified();
        const QString start = toQt(valueAt(notes.columnStarts, column - 1));
        const QString title = name.isEmpty() ? tr("Column %1").arg(column) : name;
        const QString whole = start.isEmpty() ? title : tr("%1: %2").arg(title, start);
        auto* label = qobject_cast<QLabel*>(grid_->itemAtPosition(column, 2)->widget());
        label->setText(fontMetrics().elidedText(name.isEmpty() && !start.isEmpty() ? start : whole,
                                                Qt::ElideRight, fontMetrics().height() * 12));
        label->setVisible(column <= count);
        for (const int side : {0, 1}) {
            QAbstractButton* button = sides_.at(side)->button(column);
            button->setAccessibleName(
                (side == 0 ? tr("First card from %1") : tr("Second card from %1")).arg(whole));
            button->setChecked(column == (side == 0 ? used_.first : used_.second));
            button->setVisible(column <= count);
        }
    }
}

void ColumnChooser::addColumn() {
    const int column = static_cast<int>(sides_[0]->buttons().size()) + 1;
    for (const int side : {0, 1}) {
        auto* button = new QRadioButton(this);
        QWidget* previous = sides_.at(side == 0 ? 1 : 0)->button(side == 0 ? column - 1 : column);
        if (previous) {
            setTabOrder(previous, button);
        }
        sides_.at(side)->addButton(button, column);
        grid_->addWidget(button, column, side);
    }
    QLabel* label = plainLabel(this);
    label->setWordWrap(false);
    grid_->addWidget(label, column, 2);
}

} // namespace cardmatch

#include "moc_column_chooser.cpp"
