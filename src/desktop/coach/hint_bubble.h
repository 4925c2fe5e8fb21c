#pragma once

#include <QPointer>
#include <QWidget>

namespace cardmatch {

/// A sentence that floats at the edge of its parent until it is deleted. It moves nothing, and
/// clicks go through it. It covers least of the given siblings, of which the first matters most.
[[nodiscard]] QWidget* showBubble(QWidget* parent, const QString& sentence,
                                  const QList<QPointer<QWidget>>& keepClear = {});

} // namespace cardmatch
