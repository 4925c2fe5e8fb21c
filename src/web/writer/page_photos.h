#pragma once

#include <QByteArray>
#include <QCoreApplication>

namespace cardmatch {

/// Someone's picture as a page holds it: its pixels and nothing else, at a size for a tablet.
struct PagePhoto {
    QByteArray mediaType;
    QByteArray bytes;

    /// Of a prepared picture or an SVG file. Throws FileError.
    [[nodiscard]] static PagePhoto of(const QString& name, const QByteArray& content);

    Q_DECLARE_TR_FUNCTIONS(cardmatch::PagePhoto)
};

} // namespace cardmatch
