#pragma once

#include "card_thumbnails.h"

#include <QListView>

namespace cardmatch {

/// Shows each row of a model as two cards over a line of text, with a check box if it has one.
class PairGrid final : public QListView {
    Q_OBJECT

public:
    static constexpr int pairRole = Qt::UserRole;      ///< A Pair.
    static constexpr int labelRole = Qt::UserRole + 1; ///< The text under the cards.

    explicit PairGrid(QWidget* parent);

    void setPictureFolders(const QStringList& folders) { thumbnails_.setPictureFolders(folders); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    CardThumbnails thumbnails_{*viewport()};
};

} // namespace cardmatch
