#include "print_job.h"

#include "atomic_file.h"
#include "pair_art.h"

#include <QBuffer>
#include <QPdfWriter>

namespace cardmatch {
namespace {

/// A back of thin lines on the bare paper, for a card of any shape. It looks the same upside down.
/// That of a deck's second sides has plain stripes, in place of a lattice and a star.
void paintLightBack(QPainter& painter, const QRectF& bounds, bool isSecond) {
    const SavedPainter saved(painter);
    const qreal scale = bounds.width() / canvas.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(bounds.center());
    painter.scale(scale, scale);

    QRectF field({}, bounds.size() / scale - QSizeF(30, 30));
    field.moveCenter({});
    QPainterPath frame;
    frame.addRoundedRect(field, 8, 8);
    QPainterPath disc;
    disc.addEllipse(QPointF(), 46, 46);
    const QPainterPath star = pathFrom("M0,-38 Q6,-6 38,0 Q6,6 0,38 Q-6,6 -38,0 Q-6,-6 0,-38 Z");
    painter.strokePath(frame, QPen(ink::blue, 1));
    if (!isSecond) {
        painter.strokePath(disc, QPen(ink::blue, 1));
        painter.strokePath(star, QPen(ink::blue, 1));
        frame.addPath(disc); // It makes a hole.
    }

    // A lattice makes the face harder to read through the paper.
    constexpr qreal spacing = 24;
    const qreal reach = field.bottom();
    const auto lines = static_cast<int>((field.right() + reach) / spacing);
    painter.setClipPath(frame);
    painter.setPen(isSecond ? QPen(ink::red, 1.2) : QPen(ink::blue, 0.4));
    for (int line = -lines; line <= lines; ++line) {
        const qreal x = line * spacing;
        if (!isSecond) {
            painter.drawLine(QLineF(x - reach, -reach, x + reach, reach));
        }
        painter.drawLine(QLineF(x + reach, -reach, x - reach, reach));
    }
}

/// A picture that comes again within so many is embedded once. Each takes up to 3 MB meanwhile.
constexpr int picturesKeptForPrint = 52;

/// Without its outline: a printer shifts the second side a little, and a line that survived the cut
/// would mark its card.
void paintFullBack(QPainter& painter, const QRectF& card, const CardArt& art, bool isSecond) {
    const qreal corner = card.width() * CardArt::cornerShare;
    QPainterPath inside;
    inside.addRoundedRect(shrunk(card, card.width() / 50), corner, corner);
    const SavedPainter saved(painter);
    painter.setClipPath(inside);
    std::invoke(isSecond ? &CardArt::paintSecondBack : &CardArt::paintBack, art, painter, card);
}

/// The painter's unit is the point.
void paintPage(QPainter& painter, const SheetLayout& layout, const PrintJob& job, int number) {
    const PrintedPage page = job.page(number, layout);
    for (int place = 0; place < page.count; ++place) {
        const Face face = job.faces.at(page.first + place);
        const bool isSecond = job.backsDiffer && face % 2 == 1;
        if (!page.showsBacks) {
            job.art->paintFace(painter, face, layout.front(place));
        } else if (job.backs == PrintedBacks::Full) {
            paintFullBack(painter, layout.back(place), *job.art, isSecond);
        } else {
            paintLightBack(painter, layout.back(place), isSecond);
        }
    }
    if (!page.showsBacks) {
        painter.setPen(QPen(Qt::black, 0.4, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(layout.cutMarks(page.count));
    }
}

/// On paper, one loudspeaker could not be told from another. With no label it has its partner's.
std::vector<Pair> withSoundsNamed(std::vector<Pair> pairs) {
    for (Pair& pair : pairs) {
        for (Side* side : {&pair.first, &pair.second}) {
            if (side->kind == Side::Kind::Sound) {
                const Side& partner = side == &pair.first ? pair.second : pair.first;
                const std::string label = side->text.empty() ? partner.name() : side->text;
                *side = {.kind = Side::Kind::Text, .text = label, .sound = side->sound};
            }
        }
    }
    return pairs;
}

} // namespace

QList<int> PageChoice::among(int sheets, int pagesPerSheet) const {
    QList<QList<int>> batches(isCollated ? 1 : sheets); // Each is copied before the next begins.
    bool isOdd = false;
    for (int page = 1; page <= sheets * pagesPerSheet; ++page) {
        if (!ranges.isEmpty() && !ranges.contains(page)) {
            continue;
        }
        isOdd = !isOdd;
        if (parity == Parity::Any || isOdd == (parity == Parity::Odd)) {
            batches[isCollated ? 0 : (page - 1) / pagesPerSheet].append(page);
        }
    }
    QList<int> pages;
    for (const QList<int>& batch : std::as_const(batches)) {
        for (int copy = 0; copy < copies; ++copy) {
            pages += batch;
        }
    }
    if (isReversed) {
        std::ranges::reverse(pages);
    }
    return pages;
}

PrintJob PrintJob::of(const Dealt& cards, const PrintedLook& look) {
    PrintJob job;
    if (cards.pairs.empty()) {
        job.art = std::make_shared<BuiltInArt>(look.style);
    } else {
        job.art = std::make_shared<PairArt>(withSoundsNamed(cards.pairs), look.mediaFolders,
                                            PairArt::Names::Hidden, picturesKeptForPrint);
        job.backsDiffer = look.backsDiffer;
    }
    std::ranges::transform(cards.deal.cards, std::back_inserter(job.faces), &Card::face);
    std::ranges::sort(job.faces);
    job.losesSound = std::ranges::any_of(cards.pairs, [](const Pair& pair) {
        return !pair.first.sound.empty() || !pair.second.sound.empty();
    });
    return job;
}

SheetLayout PrintJob::layoutOn(const QPageSize& page) const {
    const qreal width = static_cast<int>(size) * pointsPerMillimetre;
    return {page.sizePoints(), art->shape() * (width / art->shape().width())};
}

QList<int> PrintJob::chosenPagesOn(const SheetLayout& layout) const {
    return choice.among(layout.sheetsFor(cards()), pagesPerSheet());
}

PrintedPage PrintJob::page(int number, const SheetLayout& layout) const {
    const int first = (number - 1) / pagesPerSheet() * layout.cardsPerSheet();
    return {.first = first,
            .count = std::min(layout.cardsPerSheet(), cards() - first),
            .showsBacks = (number - 1) % pagesPerSheet() == 1};
}

bool paintSheets(QPainter& painter, QPagedPaintDevice& device, const PrintJob& job,
                 const Cancelled& cancelled) {
    const SheetLayout layout = job.layoutOn(device.pageLayout().pageSize());
    if (!painter.isActive()) {
        return false;
    }
    painter.scale(device.logicalDpiX() / 72.0, device.logicalDpiY() / 72.0);
    bool isFirst = true;
    for (const int number : job.chosenPagesOn(layout)) {
        if (cancelled || (!std::exchange(isFirst, false) && !device.newPage())) {
            return false;
        }
        paintPage(painter, layout, job, number);
    }
    return !cancelled;
}

QImage pictureOfPage(const PrintJob& job, int number, QSize room) {
    const QPageSize paper(job.paper);
    const QSize points = paper.sizePoints();
    QImage picture(points.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}),
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = static_cast<qreal>(picture.width()) / points.width();
    painter.scale(scale, scale);
    paintPage(painter, job.layoutOn(paper), job, number);
    painter.end();
    return picture;
}

void writePdf(const PrintJob& job, const QString& path, const Cancelled& cancelled) {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(job.title);
    writer.setCreator("Card Match");
    writer.setResolution(printResolution);
    writer.setPageLayout({QPageSize(job.paper), QPageLayout::Portrait, {}});
    if (QPainter painter(&writer); !paintSheets(painter, writer, job, cancelled)) {
        return; // It was cancelled: writing to memory does not fail.
    }
    try {
        writeAtomically(path, pdf.data());
    } catch (const WriteError& error) {
        const QString text = QCoreApplication::translate(
            "Printing", "%1 could not be written (%2). Choose a folder that exists, "
                        "is yours to write in and has room.");
        throw FileError(text.arg(path, error.reason()));
    }
}

} // namespace cardmatch
