#include "statistics_dialog.h"

#include "dialog_parts.h"
#include "progress_chart.h"
#include "qt_text.h"
#include "titles.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr int mistakesMeasure = 1;

QString boardKey(const Board& board, bool isSolo) {
    return QString::fromStdString(statisticsKey(board, isSolo));
}

} // namespace

StatisticsDialog::StatisticsDialog(Storage& storage, const Setup& setup, QWidget* parent)
    : QDialog(parent), storage_(storage), boardKey_(boardKey(setup.board(), setup.isSolo())),
      boards_(new QComboBox(this)), measures_(new QComboBox(this)),
      figures_(new QLabel(tr("Reading the history…"), this)), chart_(new ProgressChart(this)),
      games_(new QTreeWidget(this)), mistakes_(storage) {
    figures_->setTextFormat(Qt::PlainText);
    figures_->setWordWrap(true);
    measures_->addItems({tr("Guesses per game"), tr("Mistakes per game")});
    measures_->setEnabled(false);
    chart_->setSeries(measures_->currentText(), {});
    games_->setAccessibleName(tr("Recent games"));
    games_->setHeaderLabels({tr("Finished"), tr("Deal"), tr("Guesses"), tr("Time"), tr("Note")});
    games_->setRootIsDecorated(false);
    games_->setAllColumnsShowFocus(true);
    games_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    games_->header()->setStretchLastSection(false); // A long note scrolls, and is not cut off.

    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    review_ = buttons->addButton(tr("&Review"), QDialogButtonBox::ActionRole);
    review_->setEnabled(false);
    export_ = buttons->addButton(tr("&Export as CSV…"), QDialogButtonBox::ActionRole);
    export_->setEnabled(false);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);

    auto* choice = new QHBoxLayout;
    for (const auto& [text, box] :
         {std::pair(tr("&Board:"), boards_), std::pair(tr("C&hart:"), measures_)}) {
        auto* label = new QLabel(text, this);
        label->setBuddy(box);
        choice->addWidget(label);
        choice->addWidget(box, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(choice);
    column->addWidget(figures_);
    column->addWidget(chart_, 1);
    column->addWidget(games_, 1);
    column->addWidget(buttons);
    resize((QSize(38, 32) * fontMetrics().height()).boundedTo(roomOnScreen(*this).size()));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(export_, &QPushButton::clicked, this, &StatisticsDialog::chooseExportFile);
    connect(boards_, &QComboBox::currentIndexChanged, this, &StatisticsDialog::showBoard);
    connect(measures_, &QComboBox::currentIndexChanged, this, &StatisticsDialog::showChart);
    connect(&mistakes_, &MistakeCounter::counted, this, &StatisticsDialog::showMistakes);
    connect(review_, &QPushButton::clicked, this, &StatisticsDialog::reviewCurrentGame);
    // Not itemActivated(), whose Enter would go on to press Close.
    connect(games_, &QTreeWidget::itemDoubleClicked, review_, &QPushButton::click);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, games_, review_, &QPushButton::click, Qt::WidgetShortcut);
    }
    connect(&storage, &Storage::historyLoaded, this, &StatisticsDialog::showHistory);
    connect(&storage, &Storage::historyGrew, this, [this] { storage_.loadHistory(); });
    connect(&storage, &Storage::exported, this, &StatisticsDialog::showExport);
    connect(&storage, &Storage::peopleChanged, this, &StatisticsDialog::showPerson);
    showPerson();
}

void StatisticsDialog::showPerson() {
    //: %1 is a person's name.
    const QString named = tr("Statistics: %1").arg(storage_.person().title());
    setWindowTitle(storage_.people().size() > 1 ? QString(named).replace("[*]", "[*][*]")
                                                : tr("Statistics"));
    storage_.loadHistory();
}

QString StatisticsDialog::figures(const BoardStatistics& board) {
    const QString played = tr("Played: %L1").arg(board.games.size());
    if (!board.isSolo) {
        return played;
    }
    if (board.counted == 0) {
        return played + '\n' + tr("Replays and games with help set no record.");
    }
    return QStringList{played, tr("Best: %n guesses", nullptr, board.fewestGuesses),
                       tr("Average: %L1").arg(board.averageGuesses, 0, 'f', 1),
                       tr("Fastest: %1").arg(toQt(GameTitles::time(board.shortestTime)))}
        .join("  ·  ");
}

QString StatisticsDialog::remark(const GameSummary& game, const BoardStatistics& board) {
    if (!game.isSolo()) {
        return outcome(game) + (game.repeated ? '\n' + tr("Replay") : QString()) +
               (game.helped ? '\n' + tr("With help") : QString());
    }
    if (game.repeated) {
        return game.helped ? tr("Replay with help, no record") : tr("Replay, no record");
    }
    if (game.helped) {
        return tr("With help, no record");
    }
    return game.guesses == board.fewestGuesses ? tr("Best") : QString();
}

QString StatisticsDialog::title(const BoardStatistics& board) {
    //: A game, as played by several people or by the computer.
    return board.isSolo ? toQt(GameTitles::board(board.board))
                        : tr("%1, together").arg(toQt(GameTitles::board(board.board)));
}

QString StatisticsDialog::outcome(const GameSummary& game) {
    QStringList names;
    std::ranges::transform(PlayerTitles::names(game.players), std::back_inserter(names), toQt);
    if (names.size() == 1) {
        return tr("%1 played alone").arg(names.front());
    }
    QStringList scores;
    for (Seat seat = 0; seat < names.size(); ++seat) {
        //: A player's name, then the number of pairs won.
        scores.append(tr("%1: %2").arg(names[seat], QString::number(game.pairsWon.at(seat))));
    }
    const std::vector<Seat> leaders = leadingSeats(game.pairsWon);
    const QString result =
        leaders.size() == 1 ? tr("%1 won").arg(names[leaders.front()]) : tr("A tie");
    return result + '\n' + scores.join(names.size() > 2 ? "\n" : ", ");
}

void StatisticsDialog::showHistory(const Storage::SharedHistory& history) {
    history_ = history;
    const QSignalBlocker quiet(boards_);
    boards_->clear();
    export_->setEnabled(!history->games.empty());
    if (history->games.empty()) {
        showNoGames();
        return;
    }
    for (const BoardStatistics& board : history->boards) {
        boards_->addItem(title(board), boardKey(board.board, board.isSolo));
    }
    const int wanted = boards_->findData(boardKey_);
    boards_->setCurrentIndex(wanted >= 0
                                 ? wanted
                                 : boards_->findData(boardKey(history->games.back().board,
                                                              history->games.back().isSolo())));
    showBoard(boards_->currentIndex());
}

void StatisticsDialog::showNoGames() {
    figures_->setText(tr("No game has been finished yet."));
    mistakes_.cancel();
    measures_->setEnabled(false);
    review_->setEnabled(false);
    chart_->setSeries(measures_->currentText(), {});
    games_->clear();
}

void StatisticsDialog::showBoard(int index) {
    const BoardStatistics& board = history_->boards.at(index);
    boardKey_ = boardKey(board.board, board.isSolo);
    figures_->setText(figures(board));
    boards_->setAccessibleDescription(figures_->text());
    measures_->setEnabled(board.isSolo);
    review_->setEnabled(board.isSolo);
    chart_->setVisible(board.isSolo);
    showChart();
    listGames(board);
}

void StatisticsDialog::showChart() {
    const BoardStatistics& board = history_->boards.at(boards_->currentIndex());
    if (measures_->currentIndex() == mistakesMeasure) {
        chart_->setWaiting(measures_->currentText(), tr("Reviewing the games…"));
        mistakes_.count(*history_, board);
        return;
    }
    mistakes_.cancel();
    std::vector<double> guesses;
    for (const std::size_t number : board.games) {
        if (const GameSummary& game = history_->games[number]; game.counts()) {
            guesses.push_back(game.guesses);
        }
    }
    chart_->setSeries(measures_->currentText(), guesses);
}

void StatisticsDialog::showMistakes(const std::vector<double>& mistakes) {
    const std::size_t counted = history_->boards.at(boards_->currentIndex()).counted;
    chart_->setSeries(measures_->currentText(), mistakes, counted - mistakes.size() + 1);
}

void StatisticsDialog::listGames(const BoardStatistics& board) {
    QList<QTreeWidgetItem*> rows;
    for (auto number = board.games.rbegin();
         number != board.games.rend() && rows.size() < recentGames; ++number) {
        const GameSummary& game = history_->games[*number];
        rows.append(new QTreeWidgetItem(QStringList{
            dateText(game.when), QString::number(game.dealNumber), QString::number(game.guesses),
            toQt(GameTitles::time(game.duration)), remark(game, board)}));
    }
    games_->clear();
    games_->addTopLevelItems(rows);
    games_->setCurrentItem(rows.value(0));
}

void StatisticsDialog::reviewCurrentGame() {
    const auto& numbers = history_->boards.at(boards_->currentIndex()).games;
    if (const int row = games_->currentIndex().row(); row >= 0) {
        emit reviewWanted(history_->games[numbers.rbegin()[row]]);
    }
}

void StatisticsDialog::chooseExportFile() {
    chooseFileToSave(this, tr("Export All Finished Games"), tr("CSV files (*.csv)"),
                     "card-match.csv",
                     [this](const QString& path) { storage_.exportHistory(history_, path); });
}

void StatisticsDialog::showExport(const QString& path, const QString& failure) {
    if (failure.isEmpty()) {
        return;
    }
    auto* message =
        new QMessageBox(QMessageBox::Warning, windowTitle(), {}, QMessageBox::Close, this);
    message->setAttribute(Qt::WA_DeleteOnClose);
    message->setTextFormat(Qt::PlainText);
    message->setText(tr("Could not write %1 (%2). Choose another folder or make room.")
                         .arg(QDir::toNativeSeparators(path), failure));
    message->open();
}

} // namespace cardmatch

#include "moc_statistics_dialog.cpp"
