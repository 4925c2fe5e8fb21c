#pragma once

#include "draft_keeper.h"
#include "draft_model.h"
#include "import_job.h"
#include "messenger.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace cardmatch {

class CardBar;
class ImportPanel;
class PairTable;

/// Takes a deck as it is typed, imported or corrected, and keeps the result. Give it its pairs by
/// one of start(), read() and review(). It does not close over changes without asking, nor while it
/// is keeping.
class EditorDialog final : public QDialog {
    Q_OBJECT

public:
    EditorDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent,
                 const QString& draftId = {});

    void start(Draft draft);
    void read(const ImportSource& source);

    /// For what was already read of `source`.
    void review(const Import& found, const ImportSource& source);

    [[nodiscard]] const DraftKeeper* keeper() const { return &keeper_; }

    /// Says how to play a part of the deck.
    void explainParts();

    void reject() override;

signals:
    void partWanted(const cardmatch::SharedDeck& part);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* createBody();
    [[nodiscard]] QLayout* createTopRow();
    [[nodiscard]] QLayout* createFooter();
    void takeDropsAndPastes();

    void startImport(const ImportJob::Task& task, const std::function<void(const Import&)>& done);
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
    [[nodiscard]] bool hasChanges();

    DeckShelf& shelf_;
    Messenger& messenger_;
    ImportSource source_;
    bool hasDraft_ = false;
    bool tableHadFocus_ = false;
    DraftModel model_;
    ImportJob job_;
    DraftKeeper keeper_;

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
