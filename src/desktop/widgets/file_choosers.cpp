#include "file_choosers.h"

#include <QFileDialog>

namespace cardmatch {
namespace {

void openChooser(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                 const PathsChosen& chosen) {
    auto* chooser = new QFileDialog(parent, title);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(mode);
    // Queued, so that what it opens is not hidden by the window that gets the focus back.
    QObject::connect(chooser, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    chooser->open();
}

} // namespace

void chooseFilesToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen) {
    openChooser(parent, title, QFileDialog::ExistingFiles, chosen);
}

void chooseFolderToOpen(QWidget* parent, const QString& title, const PathsChosen& chosen) {
    openChooser(parent, title, QFileDialog::Directory, chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      QString suggestedName, const std::function<void(const QString&)>& chosen) {
    suggestedName.replace('/', '-');
    auto* chooser = new QFileDialog(parent, title, QDir::homePath(), filter);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    chooser->selectFile(suggestedName);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

} // namespace cardmatch
