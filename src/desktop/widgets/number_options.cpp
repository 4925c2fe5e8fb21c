#include "number_options.h"

#include "option_button.h"

#include <QGridLayout>

namespace cardmatch {

NumberOptions::NumberOptions(const QString& title, int mostOffered, QWidget* parent)
    : OptionGroup(title, parent) {
    for (int index = 0; index < mostOffered; ++index) {
        OptionButton* button = buttons_.emplace_back(new OptionButton(this));
        grid().addWidget(button, 0, index);
        connect(button, &OptionButton::toggled, this, [this, index](bool isOn) {
            if (isOn && std::exchange(value_, numbers_.at(index)) != numbers_.at(index)) {
                emit chosen(value_);
            }
        });
    }
}

void NumberOptions::offer(std::set<int> numbers, int chosen) {
    numbers.insert(chosen);
    numbers_.assign(numbers.begin(), numbers.end());
    value_ = chosen;
    for (int index = 0; index < buttons_.size(); ++index) {
        const bool isOffered = index < std::ssize(numbers_);
        buttons_[index]->setVisible(isOffered);
        buttons_[index]->setCaption(isOffered ? QString::number(numbers_[index]) : QString());
        if (isOffered && numbers_[index] == chosen) {
            buttons_[index]->setChecked(true);
        }
    }
}

} // namespace cardmatch

#include "moc_number_options.cpp"
