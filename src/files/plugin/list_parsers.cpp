#include "formats_plugin.h"
#include "list_notes.h"

#include <md4c-html.h>
#include <sqlite3.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace cardmatch {

std::string FormatsPlugin::renderMarkdown(const std::string& text) const {
    std::string html;
    const auto append = [](const MD_CHAR* part, MD_SIZE size, void* whole) {
        if (auto& soFar = *static_cast<std::string*>(whole);
            soFar.size() <= 2 * limits::bytes.most) {
            soFar.append(part, size);
        }
    };
    md_html(text.data(), static_cast<MD_SIZE>(text.size()), append, &html,
            MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS, 0);
    return html;
}

// Anki does not record the size. Room that is never written to costs no memory.
std::string FormatsPlugin::unpackZstd(std::string_view packed, std::size_t limit) const {
    QByteArray content(static_cast<qsizetype>(limit), Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(content.data(), limit, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return std::string(limit + 1, '\0');
    }
    return ZSTD_isError(size) == 0 ? std::string(content.constData(), size) : "";
}

bool FormatsPlugin::querySqlite(std::string& bytes, const char* query,
                                const std::function<bool(const Texts&)>& visit) const {
    constexpr std::size_t headerSize = 100;
    sqlite3* database = nullptr;
    const bool isOpen = sqlite3_open(":memory:", &database) == SQLITE_OK;
    const std::shared_ptr<void> closing(database, sqlite3_close);
    if (!isOpen || bytes.size() < headerSize) {
        return false;
    }
    // These may ask for a write-ahead log, which a database in memory cannot have.
    bytes[18] = bytes[19] = 1;
    // A view in the place of a table could compute for ever.
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, limits::bytes.most);
    // Anki's tables name this order, and cannot be read unless it exists.
    const auto compare = [](void*, int size, const void* text, int otherSize, const void* other) {
        return qstrnicmp(static_cast<const char*>(text), size, static_cast<const char*>(other),
                         otherSize);
    };
    sqlite3_create_collation(database, "unicase", SQLITE_UTF8, nullptr, compare);
    sqlite3_deserialize(database, "main", reinterpret_cast<uchar*>(bytes.data()), std::ssize(bytes),
                        std::ssize(bytes), SQLITE_DESERIALIZE_READONLY);
    sqlite3_stmt* statement = nullptr;
    int status = sqlite3_prepare_v2(database, query, -1, &statement, nullptr);
    const std::shared_ptr<void> finalizing(statement, sqlite3_finalize);
    while (statement != nullptr && (status = sqlite3_step(statement)) == SQLITE_ROW) {
        Texts values;
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            const auto* value = static_cast<const char*>(sqlite3_column_blob(statement, column));
            values.emplace_back(value, value + sqlite3_column_bytes(statement, column));
        }
        if (!visit(values)) {
            return true;
        }
    }
    return status == SQLITE_DONE;
}

} // namespace cardmatch
