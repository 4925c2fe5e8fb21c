#pragma once

#include <QLabel>
#include <QPointer>

namespace cardmatch {

/// A sentence that floats at the edge of its parent. It moves nothing, and clicks go through it.
class HintBubble final : public QLabel {
    Q_OBJECT

public:
    explicit HintBubble(QWidget* parent);

    /// Takes the spot where it covers least of the given siblings, of which the first matters most.
    void present(const QString& sentence, const QList<QWidget*>& keepClear);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void findRoom();

    QList<QPointer<QWidget>> keepClear_;
};

} // namespace cardmatch
