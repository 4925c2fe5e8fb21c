#include "trouble_view.h"

#include "dialog_parts.h"
#include "side_painting.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace cardmatch {
namespace {

constexpr std::size_t mostTroublesListed = 8;
constexpr int troublePictureGap = 4;

} // namespace

TroubleView::TroubleView(const std::vector<Pair>& pairs, const QStringList& pictureFolders,
                         QWidget* parent)
    : QWidget(parent) {
    const auto nameOf = [this](const Side& side) { return shortLine(spokenName(side), *this, 28); };
    QStringList names;
    for (const auto& [first, second] :
         std::span(pairs).first(std::min(pairs.size(), mostTroublesListed))) {
        names.append(first.text == second.text ? nameOf(first)
                                               : tr("%1 – %2").arg(nameOf(first), nameOf(second)));
        if (const Side& side = first.picture.empty() ? second : first; !side.picture.empty()) {
            pictures_.push_back(side);
        }
    }
    if (const auto more = static_cast<int>(std::ssize(pairs) - names.size()); more > 0) {
        names.append(tr("and %n more", nullptr, more));
    }
    sentence_ = tr("Worth another look: %1.").arg(names.join(tr("; ")));
    thumbnails_.setPictureFolders(pictureFolders);

    QLabel* label = plainLabel(this);
    label->setText(sentence_);
    label->setAlignment(Qt::AlignCenter);
    const int step = pictureSize() + troublePictureGap;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, pictures_.empty() ? 0 : step);
    layout->addWidget(label);
    setMinimumWidth(step * static_cast<int>(mostTroublesListed));
}

void TroubleView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int size = pictureSize();
    const int step = size + troublePictureGap;
    int left = (width() - step * static_cast<int>(pictures_.size()) + troublePictureGap) / 2;
    for (const Side& side : pictures_) {
        thumbnails_.paint(painter, side, {left, height() - size, size, size});
        left += step;
    }
}

} // namespace cardmatch

#include "moc_trouble_view.cpp"
