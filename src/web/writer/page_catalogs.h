#pragma once

#include <QJsonObject>

namespace cardmatch {

/// {language: {context: {source: [forms]}}}, with the contexts of the page's script, of the shipped
/// decks, and those that the `engine` names. U+0004 joins a source to its disambiguation.
[[nodiscard]] QJsonObject pageCatalogs(const QByteArray& engine);

} // namespace cardmatch
