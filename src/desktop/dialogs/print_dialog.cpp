#include "print_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "print_job.h"
#include "qt_text.h"
#include "sheet_layout.h"
#include "titles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QVBoxLayout>

namespace cardmatch {
namespace {

bool printAll(QPrinter& printer, const PrintJob& job, const Cancelled& cancelled) {
    QPainter painter(&printer);
    if (!paintSheets(painter, printer, job, cancelled)) {
        printer.abort();
        return false;
    }
    return painter.end() && printer.printerState() != QPrinter::Error;
}

} // namespace

PrintDialog::PrintDialog(const Setup& setup, const Dealt& board, const PrintedLook& look,
                         Messenger& messenger, QWidget* parent)
    : QDialog(parent), messenger_(messenger), title_(toQt(GameTitles::title(setup.board()))),
      cards_(new QComboBox(this)), size_(new QComboBox(this)), paper_(new QComboBox(this)),
      backs_(new QCheckBox(tr("With &backs, for printing on both sides"), this)),
      summary_(plainLabel(this)) {
    setWindowTitle(tr("Print: %1").arg(title_).replace("[*]", "[*][*]"));
    offerCards(setup.source, board, look);
    summary_->setAlignment(Qt::AlignTop);
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    QWidget* choices = createChoices();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton* print = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    QPushButton* save = buttons->addButton(tr("Save as P&DF…"), QDialogButtonBox::AcceptRole);
    connect(print, &QPushButton::clicked, this, &PrintDialog::choosePrinter);
    connect(save, &QPushButton::clicked, this, &PrintDialog::choosePdf);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { work_.cancel(); });
    idleOnly_ = {choices, print, save};

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(choices);
    layout->addWidget(summary_, 1);
    layout->addWidget(buttons);
    cards_->setFocus();
    showSummary();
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
        connect(choice, &QComboBox::currentIndexChanged, this, &PrintDialog::showSummary);
    }
    connect(backs_, &QCheckBox::toggled, this, &PrintDialog::showSummary);

    auto* choices = new QWidget(this);
    auto* form = new QFormLayout(choices);
    form->setContentsMargins({});
    form->addRow(tr("&Cards:"), cards_);
    form->addRow(tr("&Size:"), size_);
    form->addRow(tr("P&aper:"), paper_);
    form->addRow(backs_);
    return choices;
}

PrintJob PrintDialog::job() const {
    PrintJob chosen = offers_.at(cards_->currentIndex());
    chosen.title = title_;
    chosen.size = static_cast<PrintedSize>(size_->currentData().toInt());
    chosen.paper = static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
    chosen.backs = backs_->isChecked();
    return chosen;
}

void PrintDialog::showSummary() {
    const PrintJob chosen = job();
    QStringList parts{tr("It takes %n sheet(s) of paper.", nullptr, chosen.sheets())};
    if (chosen.backs) {
        parts.append(tr("Print at actual size, and flip on the long edge."));
    }
    parts.append(cards_->toolTip());
    summary_->setText(parts.join(' ').trimmed());
    setAccessibleDescription(summary_->text());
}

void PrintDialog::choosePdf() {
    chooseFileToSave(this, tr("Save as PDF"), tr("PDF files (*.pdf)"), title_ + ".pdf",
                     [this](const QString& path) { savePdf(path); });
}

void PrintDialog::savePdf(const QString& path) {
    savePdf(job(), path);
}

void PrintDialog::savePdf(const PrintJob& chosen, const QString& path) {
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
    printer->setDuplex(chosen.backs ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
    auto* chooser = new QPrintDialog(printer.get(), this);
    chooser->setOption(QAbstractPrintDialog::PrintPageRange, false);
    // The connection keeps the printer for as long as its dialog lives.
    connect(chooser, &QDialog::finished, this, [this, chooser, printer](int result) {
        chooser->deleteLater();
        if (result != QDialog::Accepted) {
            return;
        }
        if (printer->outputFileName().isEmpty()) {
            printOn(printer);
        } else { // QPrinter would write the file in place, and not notice a full disk.
            PrintJob onItsPaper = job();
            if (const auto paper = printer->pageLayout().pageSize().id();
                paper != QPageSize::Custom) {
                onItsPaper.paper = paper;
            }
            savePdf(onItsPaper, printer->outputFileName());
        }
    });
    chooser->QDialog::open();
}

void PrintDialog::printOn(const std::shared_ptr<QPrinter>& printer) {
    // The backs line up only on an upright page that is measured from the paper's corner.
    printer->setPageOrientation(QPageLayout::Portrait);
    printer->setFullPage(true);
    printer->setResolution(printResolution);
    showBusy(true);
    work_.run([printer, chosen = job()](
                  const Cancelled& cancelled) { return printAll(*printer, chosen, cancelled); },
              [this](bool printed) {
                  finish(printed ? QString()
                                 : tr("The cards could not be printed. Check the printer, or save "
                                      "them as a PDF."),
                         tr("The cards were sent to the printer."));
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
