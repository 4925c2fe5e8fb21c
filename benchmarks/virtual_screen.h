#pragma once

#include "child_process.h"

#include <QFile>
#include <QRect>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cardmatch {

inline constexpr QSize fullHd{1920, 1080};
inline constexpr QSize ultraHd{3840, 2160};

/// A private X server with no window manager, whose pixels can be watched from outside a program.
class VirtualScreen {
public:
    explicit VirtualScreen(QSize size);

    [[nodiscard]] QString display() const { return display_; }

    /// Calls `act`, and gives the times at which an area then changed, until it has come to rest.
    /// Looks at one pixel in `step` each way. Throws std::runtime_error if nothing changes.
    [[nodiscard]] std::vector<Milliseconds> changesAfter(const std::function<void()>& act,
                                                         QRect area, int step) const;

    /// The same for the whole screen, coarsely.
    std::vector<Milliseconds> changesAfter(const std::function<void()>& act) const;

    /// Starts a program, and gives the time until its window is complete and its memory then.
    [[nodiscard]] Cost costOfStarting(Launch launch) const;

private:
    [[nodiscard]] std::vector<std::uint32_t> sample(QRect area, int step) const;

    QSize size_;
    QTemporaryDir folder_;
    ChildProcess server_;
    QString display_;
    QFile frameBuffer_;
    std::span<const std::uint32_t> pixels_;
};

} // namespace cardmatch
