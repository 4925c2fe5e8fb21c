#include "atomic_file.h"
#include "measurements.h"
#include "virtual_screen.h"

#include <QDeadlineTimer>
#include <QDir>

#include <random>
#include <stdexcept>
#include <thread>

namespace cardmatch {
namespace {

constexpr int roundsOfUse = 16;
constexpr int resizesInRound = 50;
constexpr int installedDecks = 3;

/// A GNOME card deck that takes about as much memory as the most detailed of Debian's.
QByteArray detailedDeck() {
    QStringList cards{"back"};
    for (const QString& suit : QString("club diamond heart spade").split(' ')) {
        for (const QString& rank : QString("1 2 3 4 5 6 7 8 9 10 jack queen king").split(' ')) {
            cards.append(suit + '_' + rank);
        }
    }
    std::mt19937 random(1);
    QString svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 140'>";
    for (const QString& card : std::as_const(cards)) {
        svg += "<g id='" + card + "'><rect width='100' height='140' fill='white'/>";
        for (int shape = 0; shape < 1500; ++shape) {
            const QString left = QString::number(random() % 97);
            svg += QString("<path d='M%1 %2h3v3h-3z'/>").arg(left, QString::number(random() % 137));
        }
        svg += "</g>";
    }
    return svg.append("</svg>").toUtf8();
}

/// The game on a screen of its own, with card decks installed, used through mouse and keyboard.
class UsedGame {
public:
    UsedGame() {
        const QString decks = home_.filePath(".local/share/aisleriot/cards");
        makeFolder(decks);
        for (int number = 0; number < installedDecks; ++number) {
            writeAtomically(decks + '/' + QString::number(number) + ".svg", detailedDeck());
        }
        // Short misses, so that the first rounds turn up every face, whose picture is then kept.
        screen_.changesAfter([this] {
            game_.emplace(Launch{CARD_MATCH_PROGRAM,
                                 {"--deal", "1", "--delay", "0.1"},
                                 screen_.display(),
                                 home_.path()});
        });
        window_ = xdotool("search --onlyvisible --limit 1 --class card-match");
    }

    /// Always at the same size, since the window's own pixels count. It grows to that size, because
    /// Qt keeps the larger buffer of a window that shrinks.
    [[nodiscard]] double mebibytesAtRest() const {
        xdotool(
            QString(
                "windowmove %1 0 0 windowsize %1 640 400 sleep 0.3 windowsize %1 1280 720 sleep 1")
                .arg(window_));
        return game_->residentMebibytes();
    }

    void resizeAndClick() {
        const int width = between(640, fullHd.width());
        const int height = between(480, fullHd.height());
        const int x = between(0, width);
        const int y = between(height / 4, height * 3 / 4);
        xdotool(QString("windowsize %1 %2 %3 sleep 0.1 mousemove %4 %5 click 1")
                    .arg(window_, QString::number(width), QString::number(height),
                         QString::number(x), QString::number(y)));
    }

    void visitDialogs() const {
        for (const char* keys : {"ctrl+g", "ctrl+i", "ctrl+b", "ctrl+p", "ctrl+o", "F1"}) {
            open(keys);
            press("Escape");
        }
        open("ctrl+comma");
        press("ctrl+Tab"); // The page of decks, which checks each one.
        const QString reports = home_.filePath(".cache/card-match/themes");
        const QDeadlineTimer patience(std::chrono::minutes(1));
        while (QDir(reports).entryList(QDir::Files).size() < installedDecks) {
            if (patience.hasExpired()) {
                throw std::runtime_error("The installed decks were not checked.");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        press("Escape");
    }

private:
    QString xdotool(const QString& command) const {
        return ChildProcess({"xdotool", command.split(' '), screen_.display()}).finish();
    }

    void press(const QString& keys) const {
        screen_.changesAfter([&] { xdotool("key " + keys); });
    }

    void open(const QString& keys) const {
        xdotool("windowfocus --sync " + window_ + " sleep 0.1");
        press(keys);
    }

    int between(int least, int most) {
        return least + static_cast<int>(random_() % (most - least));
    }

    QTemporaryDir home_;
    VirtualScreen screen_{fullHd};
    std::optional<ChildProcess> game_;
    QString window_;
    std::mt19937 random_{1};
};

} // namespace

void measureMemory(Bench& /*bench*/) {
    UsedGame game;
    std::vector<double> after{game.mebibytesAtRest()};
    for (int round = 1; round <= roundsOfUse; ++round) {
        for (int resize = 0; resize < resizesInRound; ++resize) {
            game.resizeAndClick();
        }
        game.visitDialogs();
        after.push_back(game.mebibytesAtRest());
    }
    const double halfway = after[roundsOfUse / 2];
    report("Resident memory after one round of use", after[1], "MiB",
           ratio(after[1], after[0], "that at the start"));
    report("Resident memory after eight rounds", halfway, "MiB",
           ratio(halfway, after[0], "that at the start"));
    report("Resident memory after sixteen rounds", after.back(), "MiB",
           ratio(after.back(), halfway, "that after eight"));
}

} // namespace cardmatch
