#pragma once

#include <QTimer>
#include <QWidget>

namespace cardmatch {

class Input;

/// A ring that closes while the pointer rests, in two tones so that it is plain on anything.
class Dial final : public QWidget {
public:
    Dial(const Input& input, QWidget* parent);

    void showOn(const QWidget* target);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Input& input_;
    QTimer frames_;
};

} // namespace cardmatch
