#include "missed_pairs_view.h"

#include "card_names.h"
#include "card_thumbnails.h"
#include "dialog_parts.h"

namespace cardmatch {
namespace {

struct MissedPairsView {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::MissedPairsView)
};

constexpr std::size_t mostMissedListed = 8;
constexpr int mostMissedLines = 3;
constexpr int missedPictureGap = 4;

QString listedName(const Side& side) {
    return QString::fromStdString(side.text.empty() ? CardNames::side(side) : side.text);
}

void showPicturesUnder(QLabel* label, const std::vector<Side>& pictures,
                       const QStringList& folders) {
    const auto thumbnails = std::make_shared<CardThumbnails>(*label);
    thumbnails->setMediaFolders(folders);
    const auto makeRoom = [label] {
        label->setContentsMargins(0, 0, 0, label->fontMetrics().height() * 3 + missedPictureGap);
    };
    onEvent(*label, QEvent::FontChange, label, makeRoom);
    makeRoom();
    onPaint(*label, [=](QPainter& painter) {
        const auto count = static_cast<int>(pictures.size());
        const int step = std::min(label->contentsMargins().bottom(), label->width() / count);
        const int size = step - missedPictureGap;
        int left = (label->width() - step * count + missedPictureGap) / 2;
        for (const Side& side : pictures) {
            thumbnails->paint(painter, side, {left, label->height() - size, size, size});
            left += step;
        }
    });
}

} // namespace

QWidget* createMissedPairsView(const std::vector<Pair>& pairs, const QStringList& mediaFolders,
                               QWidget* parent) {
    std::vector<Side> pictures;
    QStringList spoken;
    QStringList shown;
    for (const auto& [first, second, id] :
         std::span(pairs).first(std::min(pairs.size(), mostMissedListed))) {
        QStringList sides{listedName(first), listedName(second)};
        sides.removeDuplicates();
        spoken.append(sides.join(": "));
        for (QString& side : sides) {
            side = shortLine(side, *parent, 22);
        }
        // A dash would read as a minus. A line may break between pairs, but not within one.
        shown.append(sides.join(" → ").replace(' ', QChar::Nbsp));
        if (const Side& side = first.hasPicture() ? first : second; side.hasPicture()) {
            pictures.push_back(side);
        }
    }
    if (const auto more = static_cast<int>(std::ssize(pairs) - shown.size()); more > 0) {
        spoken.append(MissedPairsView::tr("and %n more", nullptr, more));
        shown.append(QString(spoken.last()).replace(' ', QChar::Nbsp));
    }
    const QString heading = MissedPairsView::tr("Worth another look:");
    QLabel* label = plainLabel(
        parent, heading + '\n' + shown.join(shown.size() > mostMissedLines ? "   •   " : "\n"));
    label->setAccessibleName(heading + ' ' + spoken.join(MissedPairsView::tr("; ")));
    label->setAlignment(Qt::AlignCenter);
    if (!pictures.empty()) {
        showPicturesUnder(label, pictures, mediaFolders);
    }
    return label;
}

} // namespace cardmatch
