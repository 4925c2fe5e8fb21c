#pragma once

#include "deck_shelf.h"
#include "draft_model.h"
#include "import_job.h"
#include "messenger.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QMessageBox;
class QProgressBar;
class QPushButton;

namespace cardmatch {

class CardBar;
class ImportPanel;
class PairTable;

/// Takes a deck as it is typed, imported or corrected, and keeps the result. Give it its pairs by
/// one of startBlank(), read(), review() and edit(). It does not close over changes without asking,
/// nor while it is keeping.
class EditorDialog final : public QDialog {
    Q_OBJECT

public:
    EditorDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent);

    void startBlank();
    void read(const ImportSource& source);

    /// For a draft that was already made of `source`.
    void review(const Draft& draft, const ImportSource& source);

    /// For a deck of the library.
    void edit(const Deck& deck);

    /// Says how to play a part of the deck.
    void explainParts();

    void reject() override;

signals:
    void kept(const cardmatch::DeckShelf::Outcome& outcome, bool play);
    void partWanted(const cardmatch::SharedDeck& part);

    /// It stays open after all: the user chose so, or keeping failed.
    void stayed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* createBody();
    [[nodiscard]] QLayout* createTopRow();
    [[nodiscard]] QLayout* createFooter();
    void takeDropsAndPastes();

    void startWith(EditedDraft draft);
    void startImport(const ImportJob::Task& task, const std::function<void(const Draft&)>& done);
    void readAgain(const ListOptions& options);
    void add(const ImportSource& source);
    void putOnCard(const ImportSource& source);
    void putRecordingOnCard(const QString& path);

    void showDraft();
    void showProgress(int done, int total);
    void showFailure(const QString& message);
    void tell(const QString& sentence);
    void enableButtons();
    void setEditable(bool editable);

    void playChosen();
    void keep(bool play);
    void askAboutDropped(const Draft& result, bool play);
    void store(const Draft& result, const std::optional<Deck>& replaced, bool play);
    void awaitAnswer(QMessageBox* question);
    [[nodiscard]] bool hasChanges();

    DeckShelf& shelf_;
    Messenger& messenger_;
    ImportSource source_;
    std::optional<Deck> before_; ///< The deck that is being edited, whose id the result takes.
    bool hasDraft_ = false;
    bool isKeeping_ = false;
    bool tableHadFocus_ = false;
    DraftModel model_;
    ImportJob job_;
    QPointer<QWidget> question_;

    QLabel* waiting_ = nullptr; ///< In place of the body, until there is a draft.
    QWidget* body_ = nullptr;
    QLineEdit* title_ = nullptr;
    PairTable* table_ = nullptr;
    ImportPanel* panel_ = nullptr;
    CardBar* cards_ = nullptr;
    QLabel* status_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* playPart_ = nullptr;
    QPushButton* keep_ = nullptr;
    QPushButton* play_ = nullptr;
    QPushButton* cancel_ = nullptr;
};

} // namespace cardmatch
