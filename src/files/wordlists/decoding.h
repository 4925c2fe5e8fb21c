#pragma once

#include <QString>

#include <optional>

namespace cardmatch {

struct DecodedText {
    QString text;
    QString encoding;
    QByteArray sample; ///< As WordList::encodingSample.
    QString doubt;     ///< Empty if there is none.
};

[[nodiscard]] bool isKnownEncoding(const QString& name);

/// Decodes with a known encoding, or else as Unicode, or else by a guess, which is always a doubt.
/// Gives nothing if the bytes are not text.
[[nodiscard]] std::optional<DecodedText> decodeText(const QByteArray& bytes,
                                                    const std::optional<QString>& encoding);

} // namespace cardmatch
