#pragma once

#include "mistake_counter.h"
#include "storage.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace cardmatch {

class ProgressChart;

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
    [[nodiscard]] static QString title(const BoardStatistics& board);
    [[nodiscard]] static QString outcome(const GameSummary& game);
    void showPerson();
    void showHistory(const Storage::SharedHistory& history);
    void showNoGames();
    void showBoard(int index);
    void showChart();
    void showMistakes(const std::vector<double>& mistakes);
    void listGames(const BoardStatistics& board);
    void reviewCurrentGame();
    void chooseExportFile();
    void showExport(const QString& path, const QString& failure);

    Storage& storage_;
    Storage::SharedHistory history_;
    QString boardKey_;
    QComboBox* boards_;
    QComboBox* measures_;
    QLabel* figures_;
    ProgressChart* chart_;
    QTreeWidget* games_;
    QPushButton* review_ = nullptr;
    QPushButton* export_ = nullptr;
    MistakeCounter mistakes_;
};

} // namespace cardmatch
