#pragma once

#include "background_work.h"
#include "storage.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace cardmatch {

class LineChart;

/// The figures, the progress and the recent games of one board at a time. It opens at once, and
/// fills when the history has been read.
class StatisticsDialog final : public QDialog {
    Q_OBJECT

public:
    static constexpr int recentGames = 100;

    StatisticsDialog(Storage& storage, const Setup& setup, QWidget* parent);

signals:
    /// For a solo game in the list.
    void reviewWanted(const cardmatch::GameSummary& game);

private:
    [[nodiscard]] static QString figures(const BoardStatistics& board);
    [[nodiscard]] static QString remark(const GameSummary& game, const BoardStatistics& board);
    [[nodiscard]] static QString outcome(const GameSummary& game);
    void showPerson();
    void showHistory(const Storage::SharedHistory& history);
    void showBoard();
    void showChart();
    void exportTo(const QString& path);

    Storage& storage_;
    Storage::SharedHistory history_;
    QString wantedBoard_;
    BoardStatistics board_; ///< The one that is shown. It has no games if there is none.
    QComboBox* boards_;
    QComboBox* measures_;
    QLabel* figures_;
    LineChart* chart_;
    QTreeWidget* games_;
    QPushButton* review_ = nullptr;
    QPushButton* export_ = nullptr;
    std::unique_ptr<QObject> request_; ///< What the storage answers to.
    BackgroundWork reviews_;
};

} // namespace cardmatch
