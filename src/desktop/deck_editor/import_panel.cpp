#include "import_panel.h"

#include "draft_model.h"
#include "import_notes.h"
#include "list_options_form.h"
#include "scrolling_pane.h"

#include <QComboBox>
#include <QFormLayout>

namespace cardmatch {

ImportPanel::ImportPanel(DraftModel& model, QWidget* parent)
    : QWidget(parent), model_(model), photos_(new QWidget(this)), pairing_(new QComboBox(photos_)),
      listOptions_(new ListOptionsForm(this)), listPane_(new ScrollingPane(listOptions_, this)),
      notes_(new ImportNotes(this)) {
    setFixedWidth(fontMetrics().height() * 18);
    pairing_->addItems({tr("The same card"), tr("Its caption")});
    auto* form = new QFormLayout(photos_);
    form->setContentsMargins({});
    form->addRow(tr("Pair &with:"), pairing_);
    notes_->setMinimumHeight(fontMetrics().height() * 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 0, 0, 0);
    layout->addWidget(photos_);
    layout->addWidget(listPane_);
    layout->addWidget(notes_, 1);
    layout->addStretch();

    connect(pairing_, &QComboBox::activated, this,
            [this](int index) { model_.change(captioning(model_.draft(), index == 1)); });
    connect(listOptions_, &ListOptionsForm::changed, this, &ImportPanel::readingWanted);
    connect(&model, &DraftModel::changed, this, &ImportPanel::showDraft);
}

void ImportPanel::showOptions() {
    listOptions_->showReading(model_.draft().reading().notes, model_.draft().details().given);
}

void ImportPanel::showDraft() {
    const Draft& draft = model_.draft();
    const DraftDetails before = std::exchange(shown_, draft.details());
    const bool isAnotherReading = before.reading != shown_.reading;
    if (isAnotherReading) {
        showOptions();
    }
    if (isAnotherReading || before.added != shown_.added) {
        notes_->showNotesOf(draft);
    }
    const std::optional<bool> captions = draft.usesCaptions();
    const bool isList = draft.reading().kind == Reading::Kind::WordList;
    pairing_->setCurrentIndex(captions.value_or(false) ? 1 : 0);
    photos_->setVisible(captions.has_value());
    listPane_->setVisible(isList);
    setVisible(captions || isList || !notes_->isHidden());
}

} // namespace cardmatch

#include "moc_import_panel.cpp"
