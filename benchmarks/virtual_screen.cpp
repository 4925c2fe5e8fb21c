#include "virtual_screen.h"

#include <optional>
#include <stdexcept>
#include <thread>

namespace cardmatch {
namespace {

constexpr Milliseconds lookInterval{0.5};
constexpr Milliseconds restTime{500};
constexpr Milliseconds patience{30'000};

Launch serverLaunch(QSize size, const QString& folder) {
    const QString shape =
        QString("%1x%2x24").arg(QString::number(size.width()), QString::number(size.height()));
    return {.program = "Xvfb",
            .arguments = {"-displayfd", "1", "-screen", "0", shape, "-dpi", "96", "-fbdir", folder,
                          "-nocursor", "-noreset", "-nolisten", "tcp"}};
}

} // namespace

VirtualScreen::VirtualScreen(QSize size)
    : size_(size), server_(serverLaunch(size, folder_.path())), display_(':' + server_.readLine()),
      frameBuffer_(folder_.filePath("Xvfb_screen0")) {
    // The pixels are the end of the file, after a header.
    const qint64 count = qint64{size.width()} * size.height();
    const qint64 bytes = count * qint64{sizeof(std::uint32_t)};
    const uchar* memory = frameBuffer_.open(QIODevice::ReadOnly)
                              ? frameBuffer_.map(frameBuffer_.size() - bytes, bytes)
                              : nullptr;
    if (memory == nullptr) {
        throw std::runtime_error("The pixels of Xvfb could not be read.");
    }
    pixels_ = {reinterpret_cast<const std::uint32_t*>(memory), static_cast<std::size_t>(count)};
}

std::vector<Milliseconds> VirtualScreen::changesAfter(const std::function<void()>& act, QRect area,
                                                      int step) const {
    auto shown = sample(area, step);
    act();
    const Milliseconds deadline = preciseTime() + patience;
    std::vector<Milliseconds> changes;
    while (changes.empty() || preciseTime() - changes.back() < restTime) {
        if (preciseTime() > deadline) {
            throw std::runtime_error(changes.empty() ? "Nothing changed on the screen."
                                                     : "The screen never came to rest.");
        }
        std::this_thread::sleep_for(lookInterval);
        if (auto latest = sample(area, step); latest != shown) {
            changes.push_back(preciseTime());
            shown = std::move(latest);
        }
    }
    return changes;
}

std::vector<Milliseconds> VirtualScreen::changesAfter(const std::function<void()>& act) const {
    return changesAfter(act, QRect({}, size_), size_.height() / 36);
}

Cost VirtualScreen::costOfStarting(Launch launch) const {
    launch.display = display_;
    std::optional<ChildProcess> child;
    const Milliseconds drawnAt = changesAfter([&] { child.emplace(launch); }).back();
    const Cost cost{.time = drawnAt - child->startedAt(), .mebibytes = child->residentMebibytes()};
    // The next start must find the screen blank.
    changesAfter([&] { child.reset(); });
    return cost;
}

std::vector<std::uint32_t> VirtualScreen::sample(QRect area, int step) const {
    std::vector<std::uint32_t> picture;
    for (int y = area.top(); y <= area.bottom(); y += step) {
        for (int x = area.left(); x <= area.right(); x += step) {
            picture.push_back(pixels_[y * size_.width() + x]);
        }
    }
    return picture;
}

} // namespace cardmatch
