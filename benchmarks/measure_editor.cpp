#include "editor_dialog.h"
#include "measurements.h"
#include "pair_table.h"
#include "sides.h"
#include "text_side.h"
#include "virtual_screen.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace cardmatch {

void measureEditor(Bench& bench) {
    constexpr int rows = 50'000;
    Deck deck{.id = "long", .title = "Long"};
    for (int row = 0; row < rows; ++row) {
        deck.pairs.push_back(
            {textSide(QString("house %1").arg(row)), textSide(QString("Haus %1").arg(row))});
    }
    const QTemporaryDir home;
    DeckShelf shelf(DeckFolders::under(home.path()));
    Messenger messenger;
    QWidget window;
    const auto timeOf = [](const auto& act) {
        const Milliseconds start = preciseTime();
        act();
        QCoreApplication::processEvents();
        return (preciseTime() - start).count();
    };

    std::vector<double> opening;
    std::vector<double> typing;
    std::vector<double> inserting;
    for (int run = 0; run < bench.runs(); ++run) {
        EditorDialog editor(shelf, messenger, &window);
        opening.push_back(timeOf([&] {
            editor.start(Draft::of(deck));
            editor.show();
        }));
        const auto* table = editor.findChild<PairTable*>();
        typing.push_back(timeOf([&] { table->model()->setData(table->currentIndex(), "hut"); }));
        inserting.push_back(timeOf([&] { table->actions().front()->trigger(); }));
    }
    report("The editor with 50,000 rows, opening", median(opening), "ms");
    report("The same, changing a card", median(typing), "ms");
    report("The same, inserting a first row", median(inserting), "ms");
}

} // namespace cardmatch
