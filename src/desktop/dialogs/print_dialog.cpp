#include "print_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "inputs.h"
#include "printer_output.h"
#include "qt_text.h"
#include "titles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace cardmatch {

/// Shows one page of a print at a time. Only that page is drawn, in the background.
class SheetPreview final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::SheetPreview)

public:
    /// For `keeper`, see BackgroundWork.
    SheetPreview(QObject* keeper, QWidget* parent)
        : QWidget(parent), picture_(new QLabel(this)), page_(new QSpinBox(this)), work_(1, keeper) {
        picture_->setAccessibleName(tr("Preview"));
        picture_->setAlignment(Qt::AlignCenter);
        picture_->setBackgroundRole(QPalette::Mid);
        picture_->setAutoFillBackground(true);
        picture_->setMargin(6);
        picture_->setMinimumSize(240, 310);
        picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        page_->setMinimum(1);
        setFocusProxy(page_);
        connect(page_, &QSpinBox::valueChanged, this, &SheetPreview::showPage);

        auto* turner = new QFormLayout;
        turner->addRow(tr("Pre&view page:"), page_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(picture_, 1);
        layout->addLayout(turner);
    }

    /// Call it before the preview is shown.
    void setJob(PrintJob job) {
        job_ = std::move(job);
        page_->setMaximum(job_.pages());
        //: Follows the number of a page.
        page_->setSuffix(' ' + tr("of %1").arg(job_.pages()));
        showPage();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showPage(); }

private:
    void showPage() {
        const int number = page_->value();
        const PrintedPage page = job_.page(number, job_.layoutOn(QPageSize(job_.paper)));
        const QString content =
            (page.showsBacks ? tr("The backs of cards %1 to %2")
                             : tr("The faces of cards %1 to %2"))
                .arg(QString::number(page.first + 1), QString::number(page.first + page.count));
        picture_->setAccessibleDescription(content);
        page_->setAccessibleDescription(content);

        const qreal ratio = devicePixelRatio();
        const QSize room = picture_->size().shrunkBy(QMargins() + picture_->margin()) * ratio;
        work_.cancel();
        work_.run([job = job_, number,
                   room](const Cancelled&) { return pictureOfPage(job, number, room); },
                  [this, ratio](const QImage& picture) {
                      QPixmap pixmap = QPixmap::fromImage(picture);
                      pixmap.setDevicePixelRatio(ratio);
                      picture_->setPixmap(pixmap);
                  });
    }

    PrintJob job_;
    QLabel* picture_;
    QSpinBox* page_;
    BackgroundWork work_;
};

PrintDialog::PrintDialog(const Setup& setup, const Dealt& board, const PrintedLook& look,
                         Messenger& messenger, QWidget* parent)
    : QDialog(parent), messenger_(messenger), title_(toQt(GameTitles::title(setup.board()))),
      cards_(new QComboBox(this)), size_(new QComboBox(this)), paper_(new QComboBox(this)),
      backs_(new QCheckBox(tr("With &backs, for printing on both sides"), this)),
      sparesInk_(new QCheckBox(tr("&Light backs, which spare ink"), this)),
      summary_(plainLabel(this)), preview_(new SheetPreview(parent, this)) {
    setPlainTitle(*this, tr("Print: %1").arg(title_));
    offerCards(setup.source, board, look);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(5 * fontMetrics().lineSpacing());

    QWidget* choices = createChoices();
    auto* buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* print = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    QPushButton* save = buttons->addButton(tr("Save as P&DF…"), QDialogButtonBox::AcceptRole);
    connect(print, &QPushButton::clicked, this, &PrintDialog::choosePrinter);
    connect(save, &QPushButton::clicked, this, [this] {
        chooseFileToSave(this, tr("Save as PDF"), tr("PDF files (*.pdf)"), title_ + ".pdf",
                         [this](const QString& path) { savePdf(path); });
    });
    connect(this, &QDialog::rejected, this, [this] { work_.cancel(); });
    idleOnly_ = {choices, print, save};

    auto* layout = new QGridLayout(this);
    layout->addWidget(choices, 0, 0);
    layout->addWidget(summary_, 1, 0);
    layout->addWidget(preview_, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);
    setTabOrder(sparesInk_, preview_->focusProxy());
    cards_->setFocus();
    showJob();
}

void PrintDialog::offerCards(const CardSource& source, const Dealt& board,
                             const PrintedLook& look) {
    const int all = source.allPairs();
    const int dealt = board.deal.grid.places() / 2;
    if (all <= mostPrintedPairs) {
        offers_.push_back(PrintJob::of(source.whole(), look));
        cards_->addItem(tr("The whole deck, %n pair(s)", nullptr, all));
    }
    if (dealt != all) {
        offers_.push_back(PrintJob::of(board, look));
        cards_->addItem(tr("This board, %n pair(s)", nullptr, dealt));
    }
    if (all > mostPrintedPairs) {
        cards_->setToolTip(
            tr("A deck of more than %1 pairs is too large to print whole.").arg(mostPrintedPairs));
    }
}

QWidget* PrintDialog::createChoices() {
    for (const auto& [size, text] : {std::pair(PrintedSize::Small, tr("Small, %1 mm wide")),
                                     std::pair(PrintedSize::Medium, tr("Medium, %1 mm wide")),
                                     std::pair(PrintedSize::Large, tr("Large, %1 mm wide"))}) {
        size_->addItem(text.arg(static_cast<int>(size)), static_cast<int>(size));
    }
    size_->setCurrentIndex(size_->findData(static_cast<int>(PrintedSize::Medium)));
    for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
        paper_->addItem(QPageSize::key(paper), static_cast<int>(paper));
    }
    paper_->setCurrentIndex(paper_->findData(static_cast<int>(usualPaper())));
    for (const QComboBox* choice : {cards_, size_, paper_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &PrintDialog::showJob);
    }
    for (const QCheckBox* choice : {backs_, sparesInk_}) {
        connect(choice, &QCheckBox::toggled, this, &PrintDialog::showJob);
    }

    auto* choices = new QWidget(this);
    auto* form = new QFormLayout(choices);
    form->setContentsMargins({});
    form->addRow(tr("&Cards:"), cards_);
    form->addRow(tr("&Size:"), size_);
    form->addRow(tr("P&aper:"), paper_);
    form->addRow(backs_);
    form->addRow(sparesInk_);
    return choices;
}

PrintJob PrintDialog::job() const {
    PrintJob chosen = offers_.at(cards_->currentIndex());
    chosen.title = title_;
    chosen.size = static_cast<PrintedSize>(size_->currentData().toInt());
    chosen.paper = static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
    if (backs_->isChecked()) {
        chosen.backs = sparesInk_->isChecked() ? PrintedBacks::Light : PrintedBacks::Full;
    }
    return chosen;
}

void PrintDialog::showJob() {
    const PrintJob chosen = job();
    sparesInk_->setEnabled(backs_->isChecked());
    preview_->setJob(chosen);
    QStringList parts{tr("It takes %n sheet(s) of paper.", nullptr, chosen.sheets())};
    if (backs_->isChecked()) {
        parts.append(tr("Print at actual size, and flip on the long edge."));
    }
    if (chosen.losesSound) {
        parts.append(tr("Paper has no sound: a card that is only a sound shows its label."));
    }
    parts.append(cards_->toolTip());
    summary_->setText(parts.join(' ').trimmed());
    setAccessibleDescription(summary_->text());
}

void PrintDialog::savePdf(const PrintJob& chosen, const QString& path) {
    if (const QString harm = whyOutputHarms(path, inputs_); !harm.isEmpty()) {
        finish(harm, {});
        return;
    }
    showBusy(true);
    work_.run(
        [chosen, path](const Cancelled& cancelled) {
            try {
                writePdf(chosen, path, cancelled);
                return QString();
            } catch (const FileError& error) {
                return error.message();
            }
        },
        [this, path](const QString& failure) { finish(failure, tr("Saved %1.").arg(path)); });
}

void PrintDialog::choosePrinter() {
    const PrintJob chosen = job();
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(title_);
    printer->setPageSize(QPageSize(chosen.paper));
    printer->setDuplex(backs_->isChecked() ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
    // Unless it starts with a range, the dialog of Qt 6.4 refuses every list of pages.
    printer->setFromTo(1, chosen.pages());
    auto* chooser = new QPrintDialog(printer.get(), this);
    chooser->setMinMax(1, chosen.pages());
    // The connection keeps the printer for as long as its dialog lives.
    connect(chooser, &QDialog::finished, this, [this, chooser, printer](int result) {
        chooser->deleteLater();
        if (result == QDialog::Accepted) {
            printOn(printer);
        }
    });
    chooser->QDialog::open();
}

void PrintDialog::printOn(const std::shared_ptr<QPrinter>& printer) {
    PrintJob chosen = job();
    const std::optional<PageChoice> choice = takePageChoice(*printer);
    chosen.choice = choice.value_or(PageChoice());
    const bool isToFile = !printer->outputFileName().isEmpty();
    const QPageSize paper = printer->pageLayout().pageSize();
    if (paper.id() != QPageSize::Custom) {
        chosen.paper = paper.id();
    }
    if (!choice || chosen.chosenPagesOn(chosen.layoutOn(isToFile ? QPageSize(chosen.paper) : paper))
                       .isEmpty()) {
        finish(
            tr("Nothing was printed. Choose pages that the preview has, in a form such as 1,3-4."),
            {});
        return;
    }
    if (isToFile) { // QPrinter would write the file in place, and not notice a full disk.
        savePdf(chosen, printer->outputFileName());
        return;
    }
    showBusy(true);
    work_.run(
        [printer, chosen](const Cancelled& cancelled) {
            return paintOnPrinter(*printer, chosen, cancelled);
        },
        [this](bool painted) {
            finish(painted ? QString()
                           : tr("The cards could not be printed. Check the printer, or save "
                                "them as a PDF."),
                   tr("The pages are drawn. If nothing prints, look at the print queue."));
        });
}

void PrintDialog::showBusy(bool busy) {
    for (QWidget* control : std::as_const(idleOnly_)) {
        control->setEnabled(!busy);
    }
    if (busy) {
        summary_->setText(tr("Drawing the pages…"));
    }
}

void PrintDialog::finish(const QString& failure, const QString& success) {
    if (failure.isEmpty()) {
        messenger_.remark(success);
        accept();
        return;
    }
    showBusy(false);
    cards_->setFocus();
    summary_->setText(failure);
    messenger_.remark(failure);
}

} // namespace cardmatch

#include "moc_print_dialog.cpp"
