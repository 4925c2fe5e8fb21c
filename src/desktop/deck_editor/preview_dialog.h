#pragma once

#include "deck_shelf.h"
#include "draft_views.h"
#include "import_job.h"
#include "messenger.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace cardmatch {

class ImportNotes;
class ListOptionsForm;
class PairGrid;

/// Shows the cards of a new or a kept deck, takes corrections, and keeps the result. Give it its
/// cards by one of read(), review() and edit(). It does not close over changes without asking, nor
/// while it is keeping.
class PreviewDialog final : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent);

    void read(const ImportSource& source);

    /// For a draft that was already made of `source`.
    void review(const Draft& draft, const ImportSource& source);

    /// For a deck of the library.
    void edit(const Deck& deck);

    /// Appends the pairs of another source.
    void add(const ImportSource& source);

    void reject() override;

signals:
    void kept(const cardmatch::DeckShelf::Outcome& outcome, bool play);

    /// It stays open after all: the user chose so, or keeping failed.
    void stayed();

private:
    [[nodiscard]] QWidget* createBody();
    [[nodiscard]] QLayout* createChoices();
    [[nodiscard]] QLayout* createFooter();
    void startImport(const ImportSource& source, const ListOptions& options,
                     const std::function<void(const Draft&)>& done);
    void readWith(const ListOptions& options);
    void showReading(const Draft& draft);
    void showRows(int current);
    void showProgress(int done, int total);
    void showFailure(const QString& message);
    void showSummary();
    void enableButtons();
    void keep(bool play);
    [[nodiscard]] bool hasChanges() const;
    [[nodiscard]] QString chosenTitle() const;

    DeckShelf& shelf_;
    Messenger& messenger_;
    ImportSource source_;
    ListOptions given_;          ///< Those that led to the rows on show.
    std::optional<Deck> before_; ///< The deck that is being edited, whose id the result takes.
    bool hasReading_ = false;
    bool cameWithCaptions_ = false;
    bool isPlayable_ = false;
    bool isKeeping_ = false;
    DraftModel model_;
    ImportJob job_;
    QPointer<QWidget> question_;

    QWidget* body_ = nullptr;
    PairGrid* grid_ = nullptr;
    QFormLayout* form_ = nullptr;
    QLineEdit* title_ = nullptr;
    QComboBox* pairing_ = nullptr;
    ListOptionsForm* listOptions_ = nullptr;
    ImportNotes* notes_ = nullptr;
    QLabel* status_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QPushButton* add_ = nullptr;
    QPushButton* keep_ = nullptr;
    QPushButton* play_ = nullptr;
    QPushButton* cancel_ = nullptr;
};

} // namespace cardmatch
