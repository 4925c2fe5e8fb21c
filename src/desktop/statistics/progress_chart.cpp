#include "progress_chart.h"

#include <numeric>

namespace cardmatch {
namespace {

/// More games than this are drawn as averages of neighbors.
constexpr std::size_t mostChartPoints = 60;

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace

Chart ProgressChart::of(const QString& title, std::span<const double> values,
                        std::size_t firstGame) {
    const std::size_t games = values.size();
    if (games == 0) {
        return {title, tr("There is nothing to chart yet.")};
    }
    Chart chart{title, tr("One game so far, with %1.").arg(chartNumber(values.front()))};
    chart.captions.emplace_back(tr("Game %L1").arg(firstGame), ChartMark::None);
    if (games > 1) {
        const auto [least, most] = std::ranges::minmax(values);
        chart.description =
            tr("The earlier games average %1 and the later ones %2. The lowest is %3, the highest "
               "%4 and the latest %5.")
                .arg(chartNumber(meanOf(values.first(games / 2))),
                     chartNumber(meanOf(values.subspan(games / 2))), chartNumber(least),
                     chartNumber(most), chartNumber(values.back()));
        chart.captions.emplace_back(tr("Game %L1").arg(firstGame + games - 1), ChartMark::None);
    }
    if (games > mostChartPoints) {
        chart.captions.emplace_back(tr("Points are averages"), ChartMark::None);
    }
    const std::size_t count = std::min(games, mostChartPoints);
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = point * games / count;
        const std::size_t end = (point + 1) * games / count;
        chart.points.emplace_back(meanOf(values.subspan(first, end - first)), ChartMark::Point);
    }
    return chart;
}

} // namespace cardmatch
