#pragma once

#include "built_in_art.h"

#include <QJsonObject>

// What a page holds besides its code. The art, the catalogs and photos each have a source file.

namespace cardmatch {

// The window's cards as SVG documents, from the code that paints them there.
[[nodiscard]] QJsonObject faceDrawings(BuiltInArt::Style style); ///< By PlayingCard::code().
[[nodiscard]] QString cardBackDrawing();
[[nodiscard]] QString deckBackDrawing(); ///< It is square.

/// By language, context and source text, the translations of the texts that occur in `code`, which
/// is scripts and WebAssembly. A comment follows its source text after U+0004.
[[nodiscard]] QJsonObject pageCatalogs(const QByteArray& code, bool withShippedDecks);

/// The element for a prepared picture or an SVG file: its pixels and nothing else, at a size for a
/// tablet. Throws FileError.
[[nodiscard]] std::string photoAsset(const QString& name, const QByteArray& content);

} // namespace cardmatch
