#pragma once

#include <QByteArray>
#include <QCoreApplication>

namespace cardmatch {

/// Where the build puts the page's files, if it has the tools to make them.
inline constexpr auto builtInPageFolder = ":/web";

/// The parts that are the same in every page.
struct PageFiles {
    QByteArray html; ///< With markers such as {{title}}.
    QByteArray boot; ///< The script that unpacks the others.
    QByteArray script;
    QByteArray style;
    QByteArray engine; ///< WebAssembly.

    // The same three for making decks, which only the whole app has.
    QByteArray appScript;
    QByteArray appStyle;
    QByteArray maker;

    QByteArray worker; ///< A site's service worker.

    /// Throws FileError, which says what to install, if one of them is missing.
    [[nodiscard]] static PageFiles read(const QString& folder);

    Q_DECLARE_TR_FUNCTIONS(cardmatch::PageFiles)
};

} // namespace cardmatch
