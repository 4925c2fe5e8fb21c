#include "printer_output.h"

#include <QPrintEngine>
#include <QPrinter>

namespace cardmatch {
namespace {

/// Removes an option from those that Qt's dialog has set for CUPS, and returns its value.
std::optional<QString> takeCupsOption(QPrinter& printer, const QString& name) {
    // Qt has no public name for this list, in which names and values alternate.
    constexpr auto key = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(key).toStringList();
    for (qsizetype i = 0; i + 1 < options.size(); i += 2) {
        if (options[i] == name) {
            QString value = options[i + 1];
            options.remove(i, 2);
            printer.printEngine()->setProperty(key, options);
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

// CUPS would choose among pages that are already chosen, or count them from the wrong end.
std::optional<PageChoice> takePageChoice(QPrinter& printer) {
    QPageRanges ranges =
        printer.printRange() == QPrinter::PageRange ? printer.pageRanges() : QPageRanges();
    if (const auto typed = takeCupsOption(printer, "page-ranges")) {
        ranges = QPageRanges::fromString(*typed);
        if (ranges.isEmpty()) {
            return std::nullopt;
        }
    }
    const QString parity = takeCupsOption(printer, "page-set").value_or(QString());
    using enum PageChoice::Parity;
    return PageChoice{.ranges = ranges,
                      .parity = parity == "odd"    ? Odd
                                : parity == "even" ? Even
                                                   : Any,
                      .isReversed = printer.pageOrder() == QPrinter::LastPageFirst,
                      .copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount(),
                      .isCollated = printer.collateCopies()};
}

bool paintOnPrinter(QPrinter& printer, const PrintJob& job, const Cancelled& cancelled) {
    // The backs line up only on an upright page that is measured from the paper's corner.
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true);
    printer.setResolution(printResolution);
    QPainter painter(&printer);
    if (!paintSheets(painter, printer, job, cancelled)) {
        printer.abort();
        return false;
    }
    return painter.end() && printer.printerState() != QPrinter::Error;
}

} // namespace cardmatch
