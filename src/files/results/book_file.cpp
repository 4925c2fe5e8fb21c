#include "book_file.h"

#include "saved_book.h"
#include "word_list.h"

#include <QLockFile>

namespace cardmatch {

ClassBook& BookFile::read() {
    useQtForLists();
    const auto now = version();
    if (known_ == now) {
        return book_;
    }
    QFile file(path_);
    if (file.exists() && !openPlainFile(file)) {
        throw FileError(tr("%1 could not be read (%2).").arg(path_, file.errorString()));
    }
    auto [stored, isNewer] = parseBook(file.isOpen() ? file.readAll().toStdString() : "");
    if (!stored) {
        throw FileError(QString::fromStdString(BookActions::unreadable(isNewer)) + ' ' +
                        tr("To start a new one, move %1 elsewhere.").arg(path_));
    }
    if (isUnstored_) {
        stored->add(book_);
    }
    known_ = now;
    return book_ = std::move(*stored);
}

BookOutcome BookFile::change(const std::function<BookOutcome(ClassBook&)>& act) {
    constexpr int patience = 5000; // In milliseconds.
    QLockFile lock(path_ + ".lock");
    // It fails in another way where there is no folder yet, and so no book.
    if (!lock.tryLock(patience) && lock.error() == QLockFile::LockFailedError) {
        throw FileError(tr("Another window is changing the class book. Try again in a moment."));
    }
    BookOutcome outcome = act(read());
    isUnstored_ |= outcome.isChanged;
    try {
        if (isUnstored_) {
            makeFolder(QFileInfo(path_).path());
            writeAtomically(path_, bookText(book_));
            known_ = version();
            isUnstored_ = false;
        }
    } catch (const WriteError& error) {
        const QString advice =
            tr("Your changes last until you quit, unless you choose Save the Book.");
        outcome.messages.push_back((error.message() + ' ' + advice).toStdString());
    }
    return outcome;
}

std::pair<QDateTime, qint64> BookFile::version() const {
    const QFileInfo file(path_);
    return {file.lastModified(), file.size()};
}

} // namespace cardmatch
