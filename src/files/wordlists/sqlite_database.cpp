#include "sqlite_database.h"

#include "refusals.h"
#include "runtime_library.h"
#include "word_list.h"

#include <sqlite3.h>

namespace cardmatch {
namespace {

struct SqliteCalls {
    RuntimeLibrary library{"sqlite3", 0, missingPackageError("libsqlite3-0")};
    CARD_MATCH_IMPORT(sqlite3_open);
    CARD_MATCH_IMPORT(sqlite3_close);
    CARD_MATCH_IMPORT(sqlite3_db_config);
    CARD_MATCH_IMPORT(sqlite3_limit);
    CARD_MATCH_IMPORT(sqlite3_create_collation);
    CARD_MATCH_IMPORT(sqlite3_deserialize);
    CARD_MATCH_IMPORT(sqlite3_prepare_v2);
    CARD_MATCH_IMPORT(sqlite3_step);
    CARD_MATCH_IMPORT(sqlite3_finalize);
    CARD_MATCH_IMPORT(sqlite3_column_count);
    CARD_MATCH_IMPORT(sqlite3_column_blob);
    CARD_MATCH_IMPORT(sqlite3_column_bytes);
};

const SqliteCalls& sqlite() {
    static const SqliteCalls calls;
    return calls;
}

int compareWithoutCase(void* /*context*/, int size, const void* text, int otherSize,
                       const void* other) {
    return qstrnicmp(static_cast<const char*>(text), size, static_cast<const char*>(other),
                     otherSize);
}

} // namespace

SqliteDatabase::SqliteDatabase(QByteArray content, QString source)
    : content_(std::move(content)), source_(std::move(source)),
      database_(nullptr, sqlite().sqlite3_close) {
    constexpr qsizetype headerSize = 100;
    require(content_.size() >= headerSize);
    // These two bytes may ask for a write-ahead log, which a database in memory cannot have.
    content_[18] = content_[19] = 1;

    sqlite3* opened = nullptr;
    const int status = sqlite().sqlite3_open(":memory:", &opened);
    database_.reset(opened);
    require(status == SQLITE_OK);
    // A view in the place of a table could compute for ever.
    sqlite().sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite().sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite().sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, mostListBytes);
    // Anki's tables name this order, and cannot be read unless it exists.
    sqlite().sqlite3_create_collation(opened, "unicase", SQLITE_UTF8, nullptr, compareWithoutCase);
    require(sqlite().sqlite3_deserialize(opened, "main", reinterpret_cast<uchar*>(content_.data()),
                                         content_.size(), content_.size(),
                                         SQLITE_DESERIALIZE_READONLY) == SQLITE_OK);
}

void SqliteDatabase::forEachRow(const char* query,
                                const std::function<void(const QByteArrayList&)>& visit) const {
    sqlite3_stmt* statement = nullptr;
    require(sqlite().sqlite3_prepare_v2(database_.get(), query, -1, &statement, nullptr) ==
            SQLITE_OK);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owned(statement,
                                                                      sqlite().sqlite3_finalize);
    for (qsizetype rows = 1;; ++rows) {
        const int status = sqlite().sqlite3_step(statement);
        if (status == SQLITE_DONE) {
            return;
        }
        require(status == SQLITE_ROW);
        if (rows > mostListRows) {
            throw tooManyRowsError(source_);
        }
        QByteArrayList values;
        for (int column = 0; column < sqlite().sqlite3_column_count(statement); ++column) {
            const void* const bytes = sqlite().sqlite3_column_blob(statement, column);
            values.emplace_back(static_cast<const char*>(bytes),
                                sqlite().sqlite3_column_bytes(statement, column));
        }
        visit(values);
    }
}

void SqliteDatabase::require(bool succeeded) const {
    if (!succeeded) {
        throw damagedError(source_);
    }
}

} // namespace cardmatch
