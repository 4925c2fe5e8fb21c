#pragma once

#include "card_thumbnails.h"

#include <QLabel>

namespace cardmatch {

/// Lists the pairs that were missed, and shows the pictures among them, whose names may say
/// little.
class MissedPairsView final : public QLabel {
    Q_OBJECT

public:
    MissedPairsView(const std::vector<Pair>& pairs, const QStringList& mediaFolders,
                    QWidget* parent);

    [[nodiscard]] QString sentence() const { return accessibleName(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Side> pictures_;
    CardThumbnails thumbnails_{*this};
};

} // namespace cardmatch
