#pragma once

#include "dialog_parts.h"
#include "draft_importer.h"
#include "draft_keeper.h"
#include "messenger.h"

#include <QProgressBar>

namespace cardmatch {

/// Takes a deck as it is typed, imported or corrected, and keeps the result. Give it its pairs by
/// start() or through its importer.
class EditorDialog final : public QDialog {
    Q_OBJECT

public:
    EditorDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent,
                 const QString& draftId = {});

    void start(Draft draft);
    [[nodiscard]] DraftImporter& importer() { return importer_; }
    [[nodiscard]] const DraftKeeper& keeper() const { return keeper_; }

    /// Shows and speaks it.
    void tell(const QString& sentence);

    void reject() override { keeper_.discard(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOutBody();
    [[nodiscard]] QLayout* createTopRow();
    [[nodiscard]] QLayout* createFooter();
    void takeDropsAndPastes();

    void showDraft();
    void showProgress(const QString& text, int done = 0, int total = 0);
    void endProgress();

    Messenger& messenger_;
    DraftModel model_;
    QLabel* waiting_ =
        plainLabel(this, tr("Reading…")); ///< In place of the body, until there is a draft.
    QWidget* body_ = new QWidget(this);
    PairTable* table_ = new PairTable(model_, nullptr);
    QLabel* status_ = plainLabel(this);
    QProgressBar* progress_ = new QProgressBar(this);
    QPushButton* play_ = nullptr;
    QWidgetList idleOnly_{body_};
    QPointer<QWidget> focusBeforeProgress_;
    DraftImporter importer_;
    DraftKeeper keeper_;
};

} // namespace cardmatch
