#pragma once

#include <QJsonObject>

namespace cardmatch {

/// By language, context and source text, the translations of the texts that occur in `code`, which
/// is scripts and WebAssembly. A comment follows its source text after U+0004.
[[nodiscard]] QJsonObject pageCatalogs(const QByteArray& code, bool withShippedDecks);

} // namespace cardmatch
