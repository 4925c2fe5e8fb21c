#pragma once

#include <QGridLayout>
#include <QGroupBox>
#include <QRadioButton>

#include <functional>
#include <set>

namespace cardmatch {

/// One of a few choices, as a plate that a finger can hit. For the keyboard and a screen reader it
/// is a radio button: Tab stops at the chosen one, and the arrow keys choose another.
class OptionButton final : public QRadioButton {
    Q_OBJECT

public:
    using Picture = std::function<void(QPainter& painter, const QRect& room)>;

    explicit OptionButton(QWidget* parent, Picture picture = {});

    /// In place of setText(), which would take an & for a shortcut.
    void setCaption(const QString& caption);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    [[nodiscard]] bool hitButton(const QPoint& at) const override { return rect().contains(at); }
    void paintEvent(QPaintEvent* event) override;

private:
    /// Then the caption is underneath. Either alone fills the plate.
    [[nodiscard]] bool hasBoth() const { return picture_ && !caption_.isEmpty(); }

    Picture picture_;
    QString caption_;
};

/// A title over some OptionButtons, with no frame. Its shortcut leads to the chosen one.
class OptionGroup : public QGroupBox {
    Q_OBJECT

public:
    OptionGroup(const QString& title, QWidget* parent);

    [[nodiscard]] QGridLayout& grid() const { return *grid_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QGridLayout* grid_;
};

/// A titled row of a few numbers, of which one is chosen.
class NumberOptions final : public OptionGroup {
    Q_OBJECT

public:
    /// It makes its buttons at once, so that they keep their place in the order of Tab.
    NumberOptions(const QString& title, int mostOffered, QWidget* parent);

    /// `chosen` is offered too.
    void offer(std::set<int> numbers, int chosen);
    [[nodiscard]] int value() const { return value_; }

signals:
    /// By the user.
    void chosen(int number);

private:
    QList<OptionButton*> buttons_;
    std::vector<int> numbers_;
    int value_ = 0;
};

} // namespace cardmatch
