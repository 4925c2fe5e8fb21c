#pragma once

#include "theme_report.h"

#include <QFileInfo>

#include <optional>

namespace cardmatch {

/// Keeps the report on one SVG file in the user's cache folder, as a PNG of the preview with the
/// verdict in its text. A cache that is damaged or cannot be written costs only time.
class ThemeReportCache {
public:
    explicit ThemeReportCache(const QFileInfo& svg);

    /// Nothing if the file, Qt or the checks have changed since write().
    [[nodiscard]] std::optional<ThemeReport> read() const;
    void write(const ThemeReport& report) const;

private:
    QString path_;
    QString stamp_;
};

} // namespace cardmatch
