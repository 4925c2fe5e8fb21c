#pragma once

#include "deck_import.h"
#include "result_files.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QTableView;

namespace cardmatch {

class ClassModel;
class DeckShelf;
class GameDriver;
class Messenger;

/// The table of a class's results, to which more can be dropped or pasted. It stores none of them.
class ClassDialog final : public QDialog {
    Q_OBJECT

public:
    ClassDialog(GameDriver& driver, DeckShelf& shelf, Messenger& messenger, QWidget* parent);

    /// Whether a drop or a paste is for this dialog, and not for making a deck.
    [[nodiscard]] static bool takes(const ImportSource& source);

    /// Reads in the background.
    void add(const ImportSource& source);

private:
    [[nodiscard]] QTableView* createTable();
    [[nodiscard]] QWidget* createButtons();
    void showReport(ClassReport report);
    void exportTo(const QString& path);
    void keepHardestWords();
    void tell(const QString& text);

    GameDriver& driver_;
    DeckShelf& shelf_;
    Messenger& messenger_;
    QStringList inputs_; ///< The files and folders that were added.
    ClassReport report_;
    ClassModel* model_;
    QLabel* status_;
    QLabel* invitation_;
    QTableView* table_;
    QListWidget* skipped_;
    QPushButton* export_ = nullptr;
    QPushButton* hardest_ = nullptr;
    ResultFiles files_; ///< Only the jobs of work_ use it, one after the other.
    BackgroundWork work_;
};

} // namespace cardmatch
