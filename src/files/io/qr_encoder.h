#pragma once

#include <QImage>

namespace cardmatch {

/// An interface of the formats plugin.
class QrEncoder {
public:
    virtual ~QrEncoder() = default;

    /// One pixel for each module, with the margin that a reader needs. Null if it is too long.
    [[nodiscard]] virtual QImage qrCodeOf(const QByteArray& text) const = 0;
};

} // namespace cardmatch
