#pragma once

#include "option_group.h"

#include <set>

namespace cardmatch {

class OptionButton;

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
