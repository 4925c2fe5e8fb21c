#include "print_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "inputs.h"
#include "messenger.h"
#include "printer_output.h"
#include "qt_text.h"
#include "titles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>

namespace cardmatch {
namespace {

constexpr std::array printedSizes{PrintedSize::Small, PrintedSize::Medium, PrintedSize::Large};

class PrintDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PrintDialog)

public:
    PrintDialog(const Setup& setup, const Dealt& board, const PrintedLook& look, QStringList inputs,
                Messenger& messenger, QWidget* parent)
        : QDialog(parent), messenger_(messenger), title_(toQt(GameTitles::title(setup.board()))),
          inputs_(std::move(inputs)) {
        setPlainTitle(*this, tr("Print: %1").arg(title_));
        const int all = setup.source.allPairs();
        const int dealt = board.deal.grid.places() / 2;
        if (all <= mostPrintedPairs) {
            offers_.push_back(PrintJob::of(setup.source.whole(), look));
            cards_->addItem(tr("The whole deck, %n pair(s)", nullptr, all));
        } else {
            cards_->setToolTip(tr("A deck of more than %1 pairs is too large to print whole.")
                                   .arg(mostPrintedPairs));
        }
        if (dealt != all) {
            offers_.push_back(PrintJob::of(board, look));
            cards_->addItem(tr("This board, %n pair(s)", nullptr, dealt));
        }
        summary_->setAlignment(Qt::AlignTop);
        summary_->setMinimumHeight(5 * fontMetrics().lineSpacing());
        preview_->setAccessibleName(tr("Preview"));
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setBackgroundRole(QPalette::Mid);
        preview_->setAutoFillBackground(true);
        preview_->setMinimumSize(240, 310);
        preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        page_->setMinimum(1);

        layOutChoices();
        auto* buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
        const auto chooseFile = [this] {
            chooseFileToSave(this, tr("Save as PDF"), tr("PDF files (*.pdf)"), title_ + ".pdf",
                             [this](const QString& path) { savePdf(job(), path); });
        };
        idleOnly_ << buttons->add(
                         tr("&Print…"), [this] { choosePrinter(); }, ButtonBox::AcceptRole)
                  << buttons->add(tr("Save as P&DF…"), chooseFile, ButtonBox::AcceptRole);
        connect(page_, &QSpinBox::valueChanged, this, &PrintDialog::showPage);
        onEvent(*preview_, QEvent::Resize, this, [this] { showPage(); });
        connect(this, &QDialog::rejected, this, [this] { work_.cancel(); });

        auto* layout = new QGridLayout(this);
        layout->addWidget(choices_, 0, 0);
        layout->addWidget(summary_, 1, 0);
        layout->addWidget(preview_, 0, 1, 2, 1);
        layout->addWidget(buttons, 2, 0, 1, 2);
        layout->setRowStretch(1, 1);
        layout->setColumnStretch(1, 1);
        cards_->setFocus();
        showJob();
    }

private:
    void layOutChoices() {
        for (const QString& text :
             {tr("Small, %1 mm wide"), tr("Medium, %1 mm wide"), tr("Large, %1 mm wide")}) {
            size_->addItem(text.arg(static_cast<int>(printedSizes.at(size_->count()))));
        }
        size_->setCurrentIndex(1);
        paper_->addItems({QPageSize::key(QPageSize::A4), QPageSize::key(QPageSize::Letter)});
        paper_->setCurrentText(QPageSize::key(usualPaper()));
        for (const QComboBox* choice : {cards_, size_, paper_}) {
            connect(choice, &QComboBox::currentIndexChanged, this, &PrintDialog::showJob);
        }
        for (const QCheckBox* choice : {backs_, sparesInk_}) {
            connect(choice, &QCheckBox::toggled, this, &PrintDialog::showJob);
        }

        auto* form = new QFormLayout(choices_);
        form->setContentsMargins({});
        form->addRow(tr("&Cards:"), cards_);
        form->addRow(tr("&Size:"), size_);
        form->addRow(tr("P&aper:"), paper_);
        form->addRow(backs_);
        form->addRow(sparesInk_);
        form->addRow(tr("Pre&view page:"), page_);
    }

    PrintJob job() const {
        PrintJob chosen = offers_.at(cards_->currentIndex());
        chosen.title = title_;
        chosen.size = printedSizes.at(size_->currentIndex());
        chosen.paper = paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
        if (backs_->isChecked()) {
            chosen.backs = sparesInk_->isChecked() ? PrintedBacks::Light : PrintedBacks::Full;
        }
        return chosen;
    }

    void showJob() {
        const PrintJob chosen = job();
        sparesInk_->setEnabled(backs_->isChecked());
        page_->setMaximum(chosen.pages());
        //: Follows the number of a page.
        page_->setSuffix(' ' + tr("of %1").arg(chosen.pages()));
        showPage();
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

    void showPage() {
        const PrintJob chosen = job();
        const int number = page_->value();
        const PrintedPage page = chosen.page(number, chosen.layoutOn(QPageSize(chosen.paper)));
        const QString content =
            page.showsBacks ? tr("The backs of cards %1 to %2") : tr("The faces of cards %1 to %2");
        page_->setAccessibleDescription(
            content.arg(QString::number(page.first + 1), QString::number(page.first + page.count)));
        preview_->setAccessibleDescription(page_->accessibleDescription());

        const qreal ratio = devicePixelRatio();
        const QSize room = (preview_->size() - QSize(12, 12)) * ratio;
        previews_.cancel();
        previews_.run([=](const Cancelled&) { return pictureOfPage(chosen, number, room); },
                      [this, ratio](QImage picture) {
                          picture.setDevicePixelRatio(ratio);
                          preview_->setPixmap(QPixmap::fromImage(picture));
                      });
    }

    void savePdf(const PrintJob& chosen, const QString& path) {
        const auto write = [chosen, path, inputs = inputs_](const Cancelled& cancelled) {
            try {
                QString harm = whyOutputHarms(path, inputs);
                if (harm.isEmpty()) {
                    writePdf(chosen, path, cancelled);
                }
                return harm;
            } catch (const FileError& error) {
                return error.message();
            }
        };
        draw(write, tr("Saved %1.").arg(path));
    }

    void choosePrinter() {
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

    void printOn(const std::shared_ptr<QPrinter>& printer) {
        PrintJob chosen = job();
        const std::optional<PageChoice> choice = takePageChoice(*printer);
        chosen.choice = choice.value_or(PageChoice());
        const bool isToFile = !printer->outputFileName().isEmpty();
        const QPageSize paper = printer->pageLayout().pageSize();
        if (paper.id() != QPageSize::Custom) {
            chosen.paper = paper.id();
        }
        if (!choice ||
            chosen.chosenPagesOn(chosen.layoutOn(isToFile ? QPageSize(chosen.paper) : paper))
                .isEmpty()) {
            fail(tr("Nothing was printed. Choose pages that the preview has, in a form such as "
                    "1,3-4."));
        } else if (isToFile) { // QPrinter would write the file in place, and not notice a full
                               // disk.
            savePdf(chosen, printer->outputFileName());
        } else {
            const QString failure =
                tr("The cards could not be printed. Check the printer, or save them as a PDF.");
            draw(
                [=](const Cancelled& cancelled) {
                    return paintOnPrinter(*printer, chosen, cancelled) ? QString() : failure;
                },
                tr("The pages are drawn. If nothing prints, look at the print queue."));
        }
    }

    /// Runs `paint` in the background. It returns why it failed, or nothing.
    void draw(const std::function<QString(const Cancelled&)>& paint, const QString& success) {
        setAllEnabled(idleOnly_, false);
        summary_->setText(tr("Drawing the pages…"));
        work_.run(paint, [this, success](const QString& failure) {
            if (failure.isEmpty()) {
                messenger_.remark(success);
                accept();
            } else {
                fail(failure);
            }
        });
    }

    void fail(const QString& reason) {
        setAllEnabled(idleOnly_, true);
        cards_->setFocus();
        summary_->setText(reason);
        messenger_.remark(reason);
    }

    Messenger& messenger_;
    QString title_;
    QStringList inputs_;
    std::vector<PrintJob> offers_; ///< One for each entry of cards_.
    QWidget* choices_ = new QWidget(this);
    QComboBox* cards_ = new QComboBox(choices_);
    QComboBox* size_ = new QComboBox(choices_);
    QComboBox* paper_ = new QComboBox(choices_);
    QCheckBox* backs_ = new QCheckBox(tr("With &backs, for printing on both sides"), choices_);
    QCheckBox* sparesInk_ = new QCheckBox(tr("&Light backs, which spare ink"), choices_);
    QSpinBox* page_ = new QSpinBox(choices_);
    QLabel* summary_ = plainLabel(this);
    QLabel* preview_ = new QLabel(this); ///< Of one page. Only that is drawn.
    QWidgetList idleOnly_{choices_};
    BackgroundWork previews_{1, parent()};
    BackgroundWork work_;
};

} // namespace

QDialog* createPrintDialog(const Setup& setup, const Dealt& board, const PrintedLook& look,
                           const QStringList& inputs, Messenger& messenger, QWidget* parent) {
    return new PrintDialog(setup, board, look, inputs, messenger, parent);
}

} // namespace cardmatch
