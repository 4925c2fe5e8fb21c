#include "missed_pairs_view.h"

#include "card_names.h"
#include "dialog_parts.h"

#include <QPainter>

namespace cardmatch {
namespace {

constexpr std::size_t mostMissedListed = 8;
constexpr int mostMissedLines = 3;

QString listedName(const Side& side) {
    return QString::fromStdString(side.text.empty() ? CardNames::side(side) : side.text);
}

} // namespace

MissedPairsView::MissedPairsView(const std::vector<Pair>& pairs, const QStringList& mediaFolders,
                                 QWidget* parent)
    : QLabel(parent) {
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
    setAccessibleName(heading + ' ' + spoken.join(tr("; ")));
    setTextFormat(Qt::PlainText);
    setText(heading + '\n' + shown.join(shown.size() > mostMissedLines ? "   •   " : "\n"));
    setWordWrap(true);
    setMinimumWidth(1);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(0, 0, 0, pictures_.empty() ? 0 : fontMetrics().height() * 13 / 4);
    thumbnails_.setMediaFolders(mediaFolders);
}

void MissedPairsView::paintEvent(QPaintEvent* event) {
    QLabel::paintEvent(event);
    const int count = std::max(static_cast<int>(pictures_.size()), 1);
    const int size = std::min(contentsMargins().bottom(), width() / count);
    QPainter painter(this);
    thumbnails_.icon(pictures_).paint(&painter, (width() - size * count) / 2, height() - size,
                                      size * count, size);
}

} // namespace cardmatch

#include "moc_missed_pairs_view.cpp"
