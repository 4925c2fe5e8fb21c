#include "missed_pairs_view.h"

#include "card_names.h"
#include "dialog_parts.h"

#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr std::size_t mostMissedListed = 8;
constexpr int mostMissedLines = 3;
constexpr int missedPictureGap = 4;

QString listedName(const Side& side) {
    return QString::fromStdString(side.text.empty() ? CardNames::side(side) : side.text);
}

} // namespace

MissedPairsView::MissedPairsView(const std::vector<Pair>& pairs, const QStringList& mediaFolders,
                                 QWidget* parent)
    : QWidget(parent) {
    QStringList spoken;
    QStringList shown;
    for (const auto& [first, second, id] :
         std::span(pairs).first(std::min(pairs.size(), mostMissedListed))) {
        QStringList sides{listedName(first), listedName(second)};
        sides.removeDuplicates();
        spoken.append(sides.join(": "));
        for (QString& side : sides) {
            side = shortLine(side, *this, 22);
        }
        // A dash would read as a minus. A line may break between pairs, but not within one.
        shown.append(sides.join(" → ").replace(' ', QChar::Nbsp));
        if (const Side& side = first.hasPicture() ? first : second; side.hasPicture()) {
            pictures_.push_back(side);
        }
    }
    if (const auto more = static_cast<int>(std::ssize(pairs) - shown.size()); more > 0) {
        spoken.append(tr("and %n more", nullptr, more));
        shown.append(QString(spoken.last()).replace(' ', QChar::Nbsp));
    }
    const QString heading = tr("Worth another look:");
    sentence_ = heading + ' ' + spoken.join(tr("; "));
    thumbnails_.setMediaFolders(mediaFolders);

    QLabel* label = plainLabel(
        this, heading + '\n' + shown.join(shown.size() > mostMissedLines ? "   •   " : "\n"));
    label->setAccessibleName(sentence_);
    label->setAlignment(Qt::AlignCenter);
    const int step = pictureSize() + missedPictureGap;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, pictures_.empty() ? 0 : step);
    layout->addWidget(label);
}

void MissedPairsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int count = std::max(static_cast<int>(pictures_.size()), 1);
    const int size = std::min(pictureSize(), width() / count - missedPictureGap);
    const int step = size + missedPictureGap;
    int left = (width() - step * count + missedPictureGap) / 2;
    for (const Side& side : pictures_) {
        thumbnails_.paint(painter, side, {left, height() - size, size, size});
        left += step;
    }
}

} // namespace cardmatch

#include "moc_missed_pairs_view.cpp"
