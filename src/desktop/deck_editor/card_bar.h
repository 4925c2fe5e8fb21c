#pragma once

#include "pair_grid.h"

class QCheckBox;
class QPushButton;

namespace cardmatch {

class DraftModel;
class PairTable;
class Speaker;

/// Shows a table's current pair as cards, and gives its current side a picture or a sound.
class CardBar final : public QWidget {
    Q_OBJECT

public:
    CardBar(DraftModel& model, PairTable& table, QWidget* parent);

    void setFolders(const QStringList& folders);

signals:
    void filesChosen(const QStringList& paths);

    /// The file is gone soon after.
    void recorded(const QString& path);
    void remarked(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] const SideParts& parts() const;
    [[nodiscard]] std::optional<Utterance> utterance() const;
    [[nodiscard]] int cardSize() const { return fontMetrics().height() * 9 / 2; }
    void showSide();
    void choose(const QString& title);
    void record();
    void listen();

    DraftModel& model_;
    PairTable& table_;
    QStringList folders_;
    CardThumbnails thumbnails_{*this};
    Speaker* speaker_ = nullptr; ///< Made when it is first needed.
    QPushButton* listen_ = nullptr;
    QPushButton* removePicture_ = nullptr;
    QPushButton* removeSound_ = nullptr;
    QCheckBox* showsWords_;
};

} // namespace cardmatch
