#pragma once

#include "book_actions.h"

#include <QCoreApplication>
#include <QDateTime>

namespace cardmatch {

/// The class book on disk, which several windows may share. Its functions throw FileError.
class BookFile {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::BookFile)

public:
    explicit BookFile(QString path) : path_(std::move(path)) {}

    [[nodiscard]] const QString& path() const { return path_; }

    /// As it is stored now, with what could not be stored yet.
    [[nodiscard]] ClassBook& read();

    /// Stores the book if `act` has changed it. If that fails, a message says so, and the change
    /// stays for the next try.
    BookOutcome change(const std::function<BookOutcome(ClassBook&)>& act);

private:
    [[nodiscard]] std::pair<QDateTime, qint64> version() const;

    QString path_;
    ClassBook book_;
    std::optional<std::pair<QDateTime, qint64>> known_;
    bool isUnstored_ = false;
};

} // namespace cardmatch
