#pragma once

#include "background_work.h"
#include "built_in_art.h"
#include "deck_deal.h"
#include "sheet_layout.h"

#include <QImage>
#include <QList>
#include <QPageRanges>
#include <QPageSize>
#include <QStringList>

class QPagedPaintDevice;

namespace cardmatch {

/// What a printer's dialog asks for. Pages count from 1.
struct PageChoice {
    enum class Parity { Any, Odd, Even };

    QPageRanges ranges;          ///< Empty for all pages.
    Parity parity = Parity::Any; ///< Of a page's place among those in the ranges.
    bool isReversed = false;
    int copies = 1;
    bool isCollated = true;

    /// The pages to paint, in order. Uncollated copies keep the two sides of a sheet together.
    [[nodiscard]] QList<int> among(int sheets, int pagesPerSheet) const;
};

inline constexpr int mostPrintedPairs = 500;

/// The widths of printed cards, in millimetres.
enum class PrintedSize { Small = 45, Medium = 55, Large = 80 };

enum class PrintedBacks { None, Full, Light };

/// Where the look of a game's cards comes from.
struct PrintedLook {
    QStringList mediaFolders;
    BuiltInArt::Style style = BuiltInArt::Style::Traditional; ///< For playing cards.
    bool backsDiffer = false;                                 ///< Between a deck's two sides.
};

/// The cards on one side of a sheet.
struct PrintedPage {
    int first = 0; ///< Counts in PrintJob::faces.
    int count = 0;
    bool showsBacks = false;
};

/// Cards to print, and how. They are in order, so the paper gives no deal away.
struct PrintJob {
    std::shared_ptr<const CardArt> art;
    std::vector<Face> faces;
    QString title;
    QPageSize::PageSizeId paper = QPageSize::A4;
    PrintedSize size = PrintedSize::Medium;
    PrintedBacks backs = PrintedBacks::None; ///< Their page follows each page of faces.
    PageChoice choice;
    bool losesSound = false;
    bool backsDiffer = false;

    /// From Record::cards() or CardSource::whole(). A side that is only a sound shows its label.
    [[nodiscard]] static PrintJob of(const Dealt& cards, const PrintedLook& look);

    [[nodiscard]] int cards() const { return static_cast<int>(faces.size()); }
    [[nodiscard]] SheetLayout layoutOn(const QPageSize& page) const;
    [[nodiscard]] int sheets() const { return layoutOn(QPageSize(paper)).sheetsFor(cards()); }
    [[nodiscard]] int pagesPerSheet() const { return backs == PrintedBacks::None ? 1 : 2; }
    [[nodiscard]] int pages() const { return sheets() * pagesPerSheet(); }
    [[nodiscard]] QList<int> chosenPagesOn(const SheetLayout& layout) const;

    /// Pages count from 1.
    [[nodiscard]] PrintedPage page(int number, const SheetLayout& layout) const;
};

/// Dots per inch. Photos are printed at the device's resolution, so give it this one.
inline constexpr int printResolution = 300;

/// Paints the chosen pages on an upright device whose origin is the corner of its paper. That paper
/// counts, not the job's. Returns false if the device fails or the work is cancelled. The caller
/// begins and ends the painter.
[[nodiscard]] bool paintSheets(QPainter& painter, QPagedPaintDevice& device, const PrintJob& job,
                               const Cancelled& cancelled);

/// A page on the job's paper, as large as fits in so many pixels. Keep it off the window's thread.
[[nodiscard]] QImage pictureOfPage(const PrintJob& job, int number, QSize room);

/// Writes the whole file, or throws FileError and leaves it alone. If cancelled it writes nothing.
void writePdf(const PrintJob& job, const QString& path, const Cancelled& cancelled = {});

} // namespace cardmatch
