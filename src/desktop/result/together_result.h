#pragma once

#include "result_panel.h"
#include "setup.h"
#include "table.h"

#include <QCoreApplication>

class QFontMetrics;

namespace cardmatch {

/// The words at the end of any game but a solo one, as plain text.
class TogetherResult {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::TogetherResult)

public:
    /// The details are a line for each player, the most pairs first. A long name is shortened in
    /// the headline, by its width in the window's `metrics`.
    [[nodiscard]] static ResultMessage message(const Setup& setup, const Table& table,
                                               const QFontMetrics& metrics);

    /// The headline and the details as sentences.
    [[nodiscard]] static QString spoken(const ResultMessage& message);
};

} // namespace cardmatch
