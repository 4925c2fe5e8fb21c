#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>

struct sqlite3;

namespace cardmatch {

/// Reads a database from someone else, in memory. Every failure is a FileError.
class SqliteDatabase {
public:
    /// `source` names the file in error messages.
    SqliteDatabase(QByteArray content, QString source);

    /// A row's values are the bytes of each as text.
    void forEachRow(const char* query,
                    const std::function<void(const QByteArrayList&)>& visit) const;

private:
    void require(bool succeeded) const;

    QByteArray content_;
    QString source_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

} // namespace cardmatch
