#include "link_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "format_libraries.h"
#include "qt_text.h"
#include "sharing_words.h"
#include "site_writer.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace cardmatch {

LinkDialog::LinkDialog(PageOptions options, LivePreferences& preferences, Messenger& messenger,
                       QWidget* parent)
    : QDialog(parent), options_(std::move(options)), preferences_(preferences),
      address_(new QLineEdit(preferences.value().site, this)), link_(new QLineEdit(this)),
      advice_(plainLabel(this)), picture_(new QLabel(this)) {
    setWindowTitle(tr("Share as Link"));
    link_->setReadOnly(true);
    picture_->setAccessibleName(tr("QR code of the link"));
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    copy_ = buttons->addButton(tr("&Copy Link"), QDialogButtonBox::ActionRole);
    copy_->setDefault(true);
    connect(copy_, &QPushButton::clicked, this, [this, &messenger] {
        QGuiApplication::clipboard()->setText(link_->text());
        advice_->setText(tr("Copied. Paste it into a message."));
        messenger.say(advice_->text());
    });
    connect(buttons->addButton(tr("&Full Screen"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(address_, &QLineEdit::textChanged, this, &LinkDialog::showLink);

    auto* form = new QFormLayout;
    form->addRow(tr("&Site that has Card Match:"), address_);
    form->addRow(tr("&Link:"), link_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(advice_);
    layout->addWidget(picture_, 1);
    layout->addWidget(buttons);
    resize(QSize(34, 38) * fontMetrics().height());
    showLink();
    setAccessibleDescription(advice_->text());
}

void LinkDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    showCode();
}

void LinkDialog::showLink() {
    const auto [link, fault] = linkTo(options_, address_->text());
    link_->setText(toQt(link));
    link_->setCursorPosition(0);
    copy_->setEnabled(!link.empty());
    advice_->setText(link.empty()
                         ? toQt(SharingWords::link(fault))
                         : tr("Send the link, or let pupils scan the code with a camera."));
    code_ = {};
    if (!link.empty()) {
        preferences_.change([this](Preferences& next) { next.site = address_->text().trimmed(); });
        try {
            code_ = formatsPlugin().qrCodeOf(QByteArray::fromStdString(link));
        } catch (const FileError& error) {
            advice_->setText(error.message());
        }
    }
    showCode();
}

// Modules of uneven size are hard to read.
void LinkDialog::showCode() {
    if (code_.isNull()) {
        picture_->clear();
        return;
    }
    const qreal side = std::min(picture_->width(), picture_->height()) * devicePixelRatioF();
    const int module = std::max(static_cast<int>(side) / code_.width(), 1);
    QPixmap pixmap = QPixmap::fromImage(code_.scaled(code_.size() * module));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    picture_->setPixmap(pixmap);
}

} // namespace cardmatch

#include "moc_link_dialog.cpp"
