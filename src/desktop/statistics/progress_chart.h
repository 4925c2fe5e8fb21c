#pragma once

#include "line_chart.h"

#include <QCoreApplication>

#include <span>

namespace cardmatch {

struct ProgressChart {
    /// One value for each game, oldest first. The first game has the number `firstGame`.
    [[nodiscard]] static Chart of(const QString& title, std::span<const double> values,
                                  std::size_t firstGame = 1);

    Q_DECLARE_TR_FUNCTIONS(cardmatch::ProgressChart)
};

} // namespace cardmatch
