#pragma once

#include "card_thumbnails.h"

namespace cardmatch {

/// Lists the pairs that were missed, and shows the pictures among them, whose names may say
/// little.
class MissedPairsView final : public QWidget {
    Q_OBJECT

public:
    MissedPairsView(const std::vector<Pair>& pairs, const QStringList& mediaFolders,
                    QWidget* parent);

    [[nodiscard]] const QString& sentence() const { return sentence_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int pictureSize() const { return fontMetrics().height() * 3; }

    QString sentence_;
    std::vector<Side> pictures_;
    CardThumbnails thumbnails_{*this};
};

} // namespace cardmatch
