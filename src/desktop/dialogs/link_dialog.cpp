#include "link_dialog.h"

#include "dialog_parts.h"
#include "file_error.h"
#include "format_libraries.h"
#include "live_preferences.h"
#include "messenger.h"
#include "qt_text.h"
#include "sharing_words.h"
#include "site_writer.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace cardmatch {
namespace {

struct LinkDialog {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::LinkDialog)
};

// Modules of uneven size are hard to read.
void showQrCode(QLabel& picture, const QImage& code) {
    const qreal side = std::min(picture.width(), picture.height()) * picture.devicePixelRatioF();
    const int module = std::max(static_cast<int>(side) / std::max(code.width(), 1), 1);
    QPixmap pixmap = QPixmap::fromImage(code.isNull() ? code : code.scaled(code.size() * module));
    pixmap.setDevicePixelRatio(picture.devicePixelRatioF());
    picture.setPixmap(pixmap);
}

} // namespace

QDialog* createLinkDialog(const PageOptions& options, LivePreferences& preferences,
                          Messenger& messenger, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(LinkDialog::tr("Share as Link"));
    auto* address = new QLineEdit(preferences.value().site, dialog);
    auto* field = new QLineEdit(dialog);
    field->setReadOnly(true);
    auto* form = new QFormLayout;
    form->addRow(LinkDialog::tr("&Site that has Card Match:"), address);
    form->addRow(LinkDialog::tr("&Link:"), field);
    QLabel* advice = plainLabel(dialog);
    auto* picture = new QLabel(dialog);
    picture->setAccessibleName(LinkDialog::tr("QR code of the link"));
    picture->setAlignment(Qt::AlignCenter);
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* buttons = new ButtonBox(QDialogButtonBox::Close, dialog);
    QPushButton* copy = buttons->add(LinkDialog::tr("&Copy Link"), [=, &messenger] {
        QGuiApplication::clipboard()->setText(field->text());
        advice->setText(LinkDialog::tr("Copied. Paste it into a message."));
        messenger.say(advice->text());
    });
    copy->setDefault(true);
    buttons->add(LinkDialog::tr("&Full Screen"),
                 [=] { dialog->setWindowState(dialog->windowState() ^ Qt::WindowFullScreen); });
    QVBoxLayout* column = columnIn(dialog, {advice, picture, buttons});
    column->insertLayout(0, form);
    column->setStretchFactor(picture, 1);
    dialog->resize(QSize(34, 38) * dialog->fontMetrics().height());

    const auto code = std::make_shared<QImage>();
    const auto showLink = [=, &preferences] {
        const auto [link, fault] = linkTo(options, address->text());
        field->setText(toQt(link));
        field->setCursorPosition(0);
        copy->setEnabled(!link.empty());
        *code = {};
        if (link.empty()) {
            advice->setText(toQt(SharingWords::link(fault)));
        } else {
            preferences.change([&](Preferences& next) { next.site = address->text().trimmed(); });
            try {
                *code = formatsPlugin().qrCodeOf(QByteArray::fromStdString(link));
                advice->setText(
                    LinkDialog::tr("Send the link, or let pupils scan the code with a camera."));
            } catch (const FileError& error) {
                advice->setText(error.message());
            }
        }
        showQrCode(*picture, *code);
    };
    QObject::connect(address, &QLineEdit::textChanged, dialog, showLink);
    onEvent(*picture, QEvent::Resize, picture, [=] { showQrCode(*picture, *code); });
    showLink();
    dialog->setAccessibleDescription(advice->text());
    return dialog;
}

} // namespace cardmatch
