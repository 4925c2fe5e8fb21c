#pragma once

#include "book_file.h"
#include "deck_import.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace cardmatch {

class DeckShelf;
class GameDriver;
class Messenger;

/// Shows the pages of the class book, to which results can be dropped or pasted.
class BookDialog final : public QDialog {
    Q_OBJECT

public:
    BookDialog(const QString& path, GameDriver& driver, DeckShelf& shelf, Messenger& messenger,
               QWidget* parent);

    /// Whether a drop or a paste is for this dialog, and not for making a deck.
    [[nodiscard]] static bool takes(const ImportSource& source);
    /// Reads in the background.
    void add(const ImportSource& source);
    void set(const Deck& deck, std::optional<LocalDay> due);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] DeckFinder deckFinder() const;
    void go(const BookPlace& place);
    void showPage();
    void openRow();
    void ask(const BookAction& action);
    void act(const std::function<BookOutcome(BookActions)>& action);
    void save(const BookOutcome& outcome);
    void tell(const QStringList& lines);

    BookFile file_;
    GameDriver& driver_;
    DeckShelf& shelf_;
    Messenger& messenger_;
    QStringList inputs_; ///< What saving must not replace.
    BookPlace place_;
    BookPage page_;
    QPushButton* back_;
    QLabel* title_;
    QLabel* summary_;
    QTreeWidget* table_;
    QListWidget* news_;
    QWidget* actions_;
    QPushButton* open_ = nullptr;
    BackgroundWork work_;
};

} // namespace cardmatch
