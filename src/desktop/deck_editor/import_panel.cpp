#include "import_panel.h"

#include "dialog_parts.h"
#include "draft_model.h"
#include "draft_words.h"
#include "list_options_form.h"
#include "qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace cardmatch {
namespace {

void addSection(QTextCursor& cursor, const QString& heading, const Texts& lines) {
    if (lines.empty()) {
        return;
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText((cursor.atStart() ? "" : "\n\n") + heading, bold);
    cursor.insertText(toQt("\n• " + joined(lines, "\n• ")), {});
}

} // namespace

ImportPanel::ImportPanel(DraftModel& model, QWidget* parent)
    : QWidget(parent), model_(model), photos_(new QWidget(this)), pairing_(new QComboBox(photos_)),
      listOptions_(new ListOptionsForm(this)), listPane_(new ScrollingPane(listOptions_, this)),
      notes_(new QPlainTextEdit(this)) {
    setFixedWidth(fontMetrics().height() * 18);
    pairing_->addItems({tr("The same card"), tr("Its caption")});
    auto* form = new QFormLayout(photos_);
    form->setContentsMargins({});
    form->addRow(tr("Pair &with:"), pairing_);
    notes_->setReadOnly(true);
    notes_->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    notes_->setTabChangesFocus(true);
    notes_->setAcceptDrops(false);
    notes_->setAccessibleName(tr("Notes"));
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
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
        showNotes();
    }
    const std::optional<bool> captions = draft.usesCaptions();
    const bool isList = draft.reading().kind == Reading::Kind::WordList;
    pairing_->setCurrentIndex(captions.value_or(false) ? 1 : 0);
    photos_->setVisible(captions.has_value());
    listPane_->setVisible(isList);
    setVisible(captions || isList || !notes_->isHidden());
}

void ImportPanel::showNotes() {
    notes_->clear();
    QTextCursor cursor(notes_->document());
    cursor.beginEditBlock();
    addSection(cursor, tr("Please check"), DraftWords::doubts(model_.draft()));
    addSection(cursor, tr("Skipped"), DraftWords::skips(model_.draft()));
    cursor.endEditBlock();
    notes_->moveCursor(QTextCursor::Start);
    notes_->setVisible(!notes_->document()->isEmpty());
}

} // namespace cardmatch

#include "moc_import_panel.cpp"
