#include "preview_dialog.h"

#include "dialog_parts.h"
#include "draft_views.h"
#include "drop_target.h"
#include "list_options_form.h"
#include "pair_grid.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace cardmatch {
namespace {

/// A larger deck is checked only when it is kept, so that typing stays quick.
constexpr int mostRowsCheckedLive = 500;

} // namespace

PreviewDialog::PreviewDialog(DeckShelf& shelf, Messenger& messenger, QWidget* parent)
    : QDialog(parent), shelf_(shelf), messenger_(messenger), job_(shelf.folders(), parent) {
    setWindowTitle(tr("New Deck"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(createBody(), 1);
    layout->addLayout(createFooter());
    body_->hide();
    resize(fontMetrics().height() * 36, fontMetrics().height() * 7);

    connect(&job_, &ImportJob::progressed, this, &PreviewDialog::showProgress);
    connect(&job_, &ImportJob::failed, this, &PreviewDialog::showFailure);
    connect(this, &QDialog::finished, &job_, &ImportJob::stop);
    connect(&model_, &DraftModel::dataChanged, this, &PreviewDialog::showSummary);
    connect(new DropTarget(*this, tr("Drop to add to this deck")), &DropTarget::dropped, this,
            &PreviewDialog::add);
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, [this] {
        if (const auto source = importSourceOf(QGuiApplication::clipboard()->mimeData())) {
            add(*source);
        }
    });
}

void PreviewDialog::read(const ImportSource& source) {
    source_ = source;
    status_->setText(tr("Reading…"));
    readWith({});
}

void PreviewDialog::review(const Draft& draft, const ImportSource& source) {
    source_ = source;
    given_ = draft.used;
    before_ = draft.deck();
    showReading(draft);
}

void PreviewDialog::edit(const Deck& deck) {
    setWindowTitle(tr("Edit Deck"));
    before_ = deck;
    showReading(Draft::of(deck));
}

void PreviewDialog::add(const ImportSource& source) {
    if (isKeeping_ || job_.isRunning()) {
        QApplication::beep();
    } else if (!hasReading_) {
        read(source);
    } else {
        startImport(source, {}, [this](const Draft& more) {
            const int firstNew = model_.draft().rows();
            model_.add(more);
            showRows(firstNew);
        });
    }
}

void PreviewDialog::reject() {
    if (isKeeping_ || question_) {
        return;
    }
    if (!hasChanges()) {
        QDialog::reject();
        return;
    }
    QMessageBox* box = askBeforeLoss(
        this, tr("Discard your changes to “%1”?").arg(shortLine(chosenTitle(), *this, 60)),
        tr("&Discard"), [this] { QDialog::reject(); });
    question_ = box;
    connect(box, &QDialog::finished, this, [this] {
        question_.clear();
        if (isVisible()) {
            emit stayed();
        }
    });
}

QWidget* PreviewDialog::createBody() {
    body_ = new QWidget(this);
    grid_ = new PairGrid(body_);
    grid_->setAccessibleName(tr("Pairs"));
    grid_->setAccessibleDescription(tr("Space leaves a pair out, or takes it back."));
    grid_->setModel(&model_);
    auto* cards = new QVBoxLayout;
    cards->addWidget(grid_, 1);
    cards->addWidget(new PairEditor(model_, *grid_, body_));

    auto* columns = new QHBoxLayout(body_);
    columns->setContentsMargins({});
    columns->setSpacing(12);
    columns->addLayout(cards, 7);
    columns->addLayout(createChoices(), 3);
    return body_;
}

QLayout* PreviewDialog::createChoices() {
    title_ = new QLineEdit(body_);
    title_->setAcceptDrops(false);
    pairing_ = new QComboBox(body_);
    pairing_->addItems({tr("The same picture"), tr("Its caption")});
    connect(pairing_, &QComboBox::activated, this,
            [this](int index) { model_.setCaptions(index == 1); });
    listOptions_ = new ListOptionsForm(body_);
    connect(listOptions_, &ListOptionsForm::changed, this, &PreviewDialog::readWith);
    notes_ = new ImportNotes(body_);

    form_ = new QFormLayout;
    form_->addRow(tr("&Title:"), title_);
    form_->addRow(tr("Pair &with:"), pairing_);
    auto* choices = new QVBoxLayout;
    choices->addLayout(form_);
    choices->addWidget(listOptions_);
    choices->addWidget(notes_, 1);
    choices->addStretch();
    return choices;
}

QLayout* PreviewDialog::createFooter() {
    status_ = plainLabel(this);
    progress_ = new QProgressBar(this);
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setMaximumWidth(fontMetrics().height() * 10);
    progress_->hide();
    auto* footer = new QHBoxLayout;
    footer->addWidget(status_, 1);
    footer->addWidget(progress_);
    const auto addButton = [this, footer](const QString& text, const auto& press) {
        auto* button = new QPushButton(text, this);
        connect(button, &QPushButton::clicked, this, press);
        footer->addWidget(button);
        return button;
    };
    add_ = addButton(tr("&Add…"), [this] {
        chooseFilesToOpen(this, tr("Open a Word List, Pictures or a Deck"),
                          [this](const QStringList& paths) { add(paths); });
    });
    add_->setToolTip(tr("Add pictures or another list. You can also drop or paste them here."));
    cancel_ = addButton(tr("Cancel"), [this] {
        if (hasReading_ && job_.isRunning()) {
            job_.stop();
            showRows(grid_->currentIndex().row());
        } else {
            reject();
        }
    });
    keep_ = addButton(tr("&Keep"), [this] { keep(false); });
    play_ = addButton(tr("Keep and &Play"), [this] { keep(true); });
    return footer;
}

void PreviewDialog::startImport(const ImportSource& source, const ListOptions& options,
                                const std::function<void(const Draft&)>& done) {
    job_.start(source, {.list = options, .staging = model_.draft().staging()}, done);
    enableButtons();
}

void PreviewDialog::readWith(const ListOptions& options) {
    startImport(source_, options, [this, options](const Draft& draft) {
        given_ = options;
        showReading(draft);
    });
}

void PreviewDialog::showReading(const Draft& draft) {
    model_.setReading(draft);
    const bool isFirst = !std::exchange(hasReading_, true);
    if (isFirst) {
        cameWithCaptions_ = model_.draft().usesCaptions();
        title_->setText(draft.title);
        title_->setPlaceholderText(draft.title);
        title_->setCursorPosition(0);
        body_->show();
        growOverParent(*this, QSize(64, 40) * fontMetrics().height());
    }
    showRows(0);
    if (isFirst) {
        play_->setDefault(true);
        grid_->setFocus();
    }
}

void PreviewDialog::showRows(int current) {
    const EditedDraft& draft = model_.draft();
    grid_->setPictureFolders(shelf_.folders().pictureFolders(draft.staging().path()));
    grid_->setCurrentIndex(model_.index(std::min(current, draft.rows() - 1)));
    form_->setRowVisible(pairing_, draft.hasPhotos());
    pairing_->setCurrentIndex(draft.usesCaptions() ? 1 : 0);
    listOptions_->setVisible(draft.reading().kind == Draft::Kind::WordList);
    listOptions_->showReading(draft.reading(), given_);
    notes_->showNotesOf(draft);
    progress_->hide();
    showSummary();
    messenger_.say(status_->text());
}

void PreviewDialog::showProgress(int done, int total) {
    progress_->setRange(0, total);
    progress_->setValue(done);
    progress_->show();
    status_->setText(total > 0 ? tr("Reading picture %L1 of %L2…")
                                     .arg(QLocale().toString(done), QLocale().toString(total))
                               : tr("Reading…"));
}

void PreviewDialog::showFailure(const QString& message) {
    if (hasReading_) {
        listOptions_->showReading(model_.draft().reading(), given_);
    } else {
        cancel_->setText(tr("Close"));
    }
    progress_->hide();
    status_->setText(message);
    enableButtons();
    messenger_.say(message);
}

void PreviewDialog::showSummary() {
    const EditedDraft& draft = model_.draft();
    const int included = draft.includedRows();
    const QString obstacle =
        included > mostRowsCheckedLive ? QString() : draft.result({}).whyUnplayable();
    QStringList parts{obstacle.isEmpty() ? tr("%Ln pair(s).", nullptr, included) : obstacle};
    if (included < draft.rows()) {
        parts.append(tr("%Ln left out.", nullptr, draft.rows() - included));
    }
    if (const auto skipped = static_cast<int>(draft.skipped().size()); skipped > 0) {
        parts.append(tr("%Ln skipped.", nullptr, skipped));
    }
    isPlayable_ = obstacle.isEmpty();
    status_->setText(parts.join(' '));
    cancel_->setText(tr("Cancel"));
    enableButtons();
}

void PreviewDialog::enableButtons() {
    const bool isIdle = !job_.isRunning() && !isKeeping_;
    for (QPushButton* button : {add_, keep_, play_}) {
        button->setVisible(hasReading_);
        button->setEnabled(isIdle && (isPlayable_ || button == add_));
    }
    cancel_->setEnabled(!isKeeping_);
    body_->setEnabled(!isKeeping_);
}

void PreviewDialog::keep(bool play) {
    const Draft result = model_.draft().result(chosenTitle());
    if (const QString obstacle = result.whyUnplayable(); !obstacle.isEmpty()) {
        showFailure(obstacle);
        return;
    }
    const auto finish = [this, play](const DeckShelf::Outcome& outcome) {
        isKeeping_ = false;
        if (outcome.failed) {
            showFailure(outcome.message);
            grid_->setFocus();
            emit stayed();
        } else {
            emit kept(outcome, play);
            accept();
        }
    };
    isKeeping_ = true;
    showProgress(0, 0);
    status_->setText(tr("Keeping…"));
    enableButtons();
    // A shipped deck that was only looked at needs no copy.
    const bool isEdited = before_ && (hasChanges() || result.deck().pairs != before_->pairs);
    shelf_.keep(result, isEdited ? before_ : std::nullopt, {this, finish});
}

bool PreviewDialog::hasChanges() const {
    const EditedDraft& draft = model_.draft();
    return hasReading_ &&
           (draft.hasChanges() || chosenTitle() != draft.reading().title.simplified() ||
            (before_ && draft.usesCaptions() != cameWithCaptions_));
}

QString PreviewDialog::chosenTitle() const {
    const QString typed = title_->text().simplified();
    return typed.isEmpty() ? model_.draft().reading().title.simplified() : typed;
}

} // namespace cardmatch

#include "moc_preview_dialog.cpp"
