#pragma once

#include "reading.h"

#include <QWidget>

class QButtonGroup;
class QGridLayout;

namespace cardmatch {

/// Lists a list's columns by their first cells. One click makes a column the first or the second
/// card.
class ColumnChooser final : public QWidget {
    Q_OBJECT

public:
    explicit ColumnChooser(QWidget* parent);

    void showColumns(const ReadingNotes& notes);

signals:
    void chosen(cardmatch::ListColumns columns);

private:
    void addColumn();

    QGridLayout* grid_;
    std::array<QButtonGroup*, 2> sides_; ///< A button's id is its column.
    ListColumns used_;
};

} // namespace cardmatch
