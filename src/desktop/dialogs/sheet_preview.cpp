#include "sheet_preview.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QVBoxLayout>

namespace cardmatch {

SheetPreview::SheetPreview(QObject* keeper, QWidget* parent)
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

void SheetPreview::setJob(PrintJob job) {
    job_ = std::move(job);
    page_->setMaximum(job_.pages());
    //: Follows the number of a page.
    page_->setSuffix(' ' + tr("of %1").arg(job_.pages()));
    showPage();
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/) {
    showPage();
}

void SheetPreview::showPage() {
    const int number = page_->value();
    const PrintedPage page = job_.page(number, job_.layoutOn(QPageSize(job_.paper)));
    const QString content =
        (page.showsBacks ? tr("The backs of cards %1 to %2") : tr("The faces of cards %1 to %2"))
            .arg(QString::number(page.first + 1), QString::number(page.first + page.count));
    picture_->setAccessibleDescription(content);
    page_->setAccessibleDescription(content);

    const qreal ratio = devicePixelRatio();
    const QSize room = picture_->size().shrunkBy(QMargins() + picture_->margin()) * ratio;
    work_.cancel();
    work_.run(
        [job = job_, number, room](const Cancelled&) { return pictureOfPage(job, number, room); },
        [this, ratio](const QImage& picture) {
            QPixmap pixmap = QPixmap::fromImage(picture);
            pixmap.setDevicePixelRatio(ratio);
            picture_->setPixmap(pixmap);
        });
}

} // namespace cardmatch

#include "moc_sheet_preview.cpp"
