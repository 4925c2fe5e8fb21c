#include "statistics_dialog.h"

#include "background_work.h"
#include "dialog_parts.h"
#include "history_csv.h"
#include "progress_chart.h"
#include "qt_text.h"
#include "replay.h"
#include "titles.h"

#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QMessageBox>
#include <QShortcut>
#include <QTreeWidget>

namespace cardmatch {
namespace {

constexpr int mistakesMeasure = 1;
constexpr int recentGames = 100;

/// Keeps the work small however long the history is.
constexpr std::ptrdiff_t mostReviews = 300;

QString boardKey(const Board& board, bool isSolo) {
    return QString::fromStdString(statisticsKey(board, isSolo));
}

std::vector<double> mistakesIn(const std::vector<Record>& records, const Cancelled& cancelled) {
    SolverCache solvers;
    std::vector<double> mistakes;
    for (auto record = records.begin(); record != records.end() && !cancelled; ++record) {
        mistakes.push_back(reviewOf(*record, solvers).mistakes);
    }
    return mistakes;
}

class StatisticsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::StatisticsDialog)

public:
    StatisticsDialog(Storage& storage, const Setup& setup, const auto& review, QWidget* parent)
        : QDialog(parent), storage_(storage),
          wantedBoard_(boardKey(setup.board(), setup.isSolo())) {
        measures_->addItems({tr("Guesses per game"), tr("Mistakes per game")});
        games_->setAccessibleName(tr("Recent games"));
        games_->setHeaderLabels(
            {tr("Finished"), tr("Deal"), tr("Guesses"), tr("Time"), tr("Note")});
        games_->setRootIsDecorated(false);
        games_->setAllColumnsShowFocus(true);
        games_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        games_->header()->setStretchLastSection(false); // A long note scrolls, and is not cut off.

        auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
        review_ = buttons->add(tr("&Review"), [this, review] {
            if (const int row = games_->currentIndex().row(); row >= 0) {
                review(history_->games[board_.games.rbegin()[row]]);
            }
        });
        export_ = buttons->add(tr("&Export as CSV…"), [this] {
            chooseFileToSave(this, tr("Export All Finished Games"), tr("CSV files (*.csv)"),
                             "card-match.csv", std::bind_front(&StatisticsDialog::exportTo, this));
        });
        setAllEnabled({measures_, review_, export_}, false);
        buttons->button(QDialogButtonBox::Close)->setDefault(true);

        auto* choice = new QHBoxLayout;
        for (const auto& [text, box] :
             {std::pair(tr("&Board:"), boards_), std::pair(tr("C&hart:"), measures_)}) {
            auto* label = new QLabel(text, this);
            label->setBuddy(box);
            choice->addWidget(label);
            choice->addWidget(box, 1);
        }
        columnIn(this, {figures_, chart_, games_, buttons})->insertLayout(0, choice);
        resize((QSize(38, 32) * fontMetrics().height()).boundedTo(roomOnScreen(*this).size()));

        connect(boards_, &QComboBox::currentIndexChanged, this, &StatisticsDialog::showBoard);
        connect(measures_, &QComboBox::currentIndexChanged, this, &StatisticsDialog::showChart);
        // Not itemActivated(), whose Enter would go on to press Close.
        connect(games_, &QTreeWidget::itemDoubleClicked, review_, &QPushButton::click);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
            new QShortcut(key, games_, review_, &QPushButton::click, Qt::WidgetShortcut);
        }
        connect(&storage, &Storage::historyGrew, this, &StatisticsDialog::showPerson);
        connect(&storage, &Storage::peopleChanged, this, &StatisticsDialog::showPerson);
        showPerson();
    }

private:
    void showPerson() {
        //: %1 is a person's name.
        const QString named = tr("Statistics: %1").arg(storage_.person().title());
        setPlainTitle(*this, storage_.people().size() > 1 ? named : tr("Statistics"));
        storage_.loadHistory(this, std::bind_front(&StatisticsDialog::showHistory, this));
    }

    static QString figures(const BoardStatistics& board) {
        if (board.games.empty()) {
            return tr("No game has been finished yet.");
        }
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

    static QString remark(const GameSummary& game, const BoardStatistics& board) {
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

    static QString outcome(const GameSummary& game) {
        QStringList names;
        std::ranges::transform(PlayerTitles::names(game.players), std::back_inserter(names), toQt);
        if (names.size() == 1) {
            return tr("%1 played alone").arg(names.front());
        }
        if (game.isTeam) {
            return tr("%1 won together").arg(QLocale().createSeparatedList(names));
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

    void showHistory(const Storage::SharedHistory& history) {
        history_ = history;
        export_->setEnabled(!history->games.empty());
        const QSignalBlocker quiet(boards_);
        boards_->clear();
        for (const BoardStatistics& board : history->boards) {
            const QString title = toQt(GameTitles::board(board.board));
            //: A game, as played by several people or by the computer.
            boards_->addItem(board.isSolo ? title : tr("%1, together").arg(title),
                             boardKey(board.board, board.isSolo));
        }
        if (boards_->findData(wantedBoard_) < 0 && !history->games.empty()) {
            wantedBoard_ = boardKey(history->games.back().board, history->games.back().isSolo());
        }
        boards_->setCurrentIndex(boards_->findData(wantedBoard_));
        showBoard();
    }

    void showBoard() {
        board_ = history_->games.empty() ? BoardStatistics()
                                         : history_->boards.at(boards_->currentIndex());
        wantedBoard_ = boards_->currentData().toString();
        figures_->setText(figures(board_));
        boards_->setAccessibleDescription(figures_->text());
        setAllEnabled({measures_, review_}, board_.isSolo && !board_.games.empty());
        chart_->setVisible(board_.isSolo);
        showChart();

        games_->clear();
        for (auto number = board_.games.rbegin();
             number != board_.games.rend() && games_->topLevelItemCount() < recentGames; ++number) {
            const GameSummary& game = history_->games[*number];
            new QTreeWidgetItem(games_,
                                {dateText(game.when), QString::number(game.dealNumber),
                                 QString::number(game.guesses),
                                 toQt(GameTitles::time(game.duration)), remark(game, board_)});
        }
        games_->setCurrentItem(games_->topLevelItem(0));
    }

    void showChart() {
        request_ = std::make_unique<QObject>();
        reviews_.cancel();
        std::vector<GameSummary> games;
        std::vector<double> guesses;
        for (const std::size_t number : board_.games) {
            if (const GameSummary& game = history_->games[number]; game.counts()) {
                games.push_back(game);
                guesses.push_back(game.guesses);
            }
        }
        const auto plot = [this, all = games.size()](const std::vector<double>& latest) {
            chart_->setChart(
                ProgressChart::of(measures_->currentText(), latest, all - latest.size() + 1));
        };
        if (measures_->currentIndex() != mistakesMeasure) {
            plot(guesses);
            return;
        }
        chart_->setChart({measures_->currentText(), tr("Reviewing the games…")});
        games.erase(games.begin(), games.end() - std::min(std::ssize(games), mostReviews));
        storage_.read<GameStore>(
            request_.get(), [games](GameStore& store) { return store.records(games); },
            [this, plot](const std::vector<Record>& records) {
                reviews_.run(std::bind_front(mistakesIn, records), plot);
            });
    }

    void exportTo(const QString& path) {
        try {
            writeAtomically(path, historyCsv(*history_));
        } catch (const WriteError& error) {
            auto* message =
                new QMessageBox(QMessageBox::Warning, windowTitle(), {}, QMessageBox::Close, this);
            message->setAttribute(Qt::WA_DeleteOnClose);
            message->setTextFormat(Qt::PlainText);
            message->setText(tr("Could not write %1 (%2). Choose another folder or make room.")
                                 .arg(QDir::toNativeSeparators(path), error.reason()));
            message->open();
        }
    }

    Storage& storage_;
    Storage::SharedHistory history_;
    QString wantedBoard_;
    BoardStatistics board_; ///< The one that is shown. It has no games if there is none.
    QComboBox* boards_ = new QComboBox(this);
    QComboBox* measures_ = new QComboBox(this);
    QLabel* figures_ = plainLabel(this, tr("Reading the history…"));
    LineChart* chart_ = new LineChart(this);
    QTreeWidget* games_ = new QTreeWidget(this);
    QPushButton* review_ = nullptr;
    QPushButton* export_ = nullptr;
    std::unique_ptr<QObject> request_; ///< What the storage answers to.
    BackgroundWork reviews_;
};

} // namespace

QDialog* createStatisticsDialog(Storage& storage, const Setup& setup,
                                const std::function<void(const GameSummary&)>& review,
                                QWidget* parent) {
    return new StatisticsDialog(storage, setup, review, parent);
}

} // namespace cardmatch
