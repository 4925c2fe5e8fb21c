#pragma once

#include "list_host.h"

namespace cardmatch {

/// What lists need of the formats plugin.
class ListParsers {
public:
    virtual ~ListParsers() = default;

    [[nodiscard]] virtual Markup parseHtml(std::string text) const = 0;
    [[nodiscard]] virtual std::string renderMarkdown(const std::string& text) const = 0;

    /// Empty if the bytes are damaged. Past the limit, the result is one byte longer than that.
    [[nodiscard]] virtual std::string unpackZstd(std::string_view packed,
                                                 std::size_t limit) const = 0;

    /// Visits each row for as long as `visit` returns true. False if the database is damaged.
    virtual bool querySqlite(std::string& bytes, const char* query,
                             const std::function<bool(const Texts&)>& visit) const = 0;
};

} // namespace cardmatch
