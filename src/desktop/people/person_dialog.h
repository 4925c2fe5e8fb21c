#pragma once

#include "person.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace cardmatch {

/// Asks for a person's name and color.
class PersonDialog final : public QDialog {
    Q_OBJECT

public:
    /// `person` is new unless they are among `people`, whose names are taken.
    PersonDialog(Person person, std::vector<Person> people, QWidget* parent);

signals:
    void entered(const cardmatch::Person& person);

    /// Of a name that cannot be taken, for a screen reader.
    void objected(const QString& text);

private:
    [[nodiscard]] QWidget* createColors();
    void readName();

    Person person_;
    std::vector<Person> others_;
    QLineEdit* name_;
    QLabel* problem_;
    QPushButton* done_ = nullptr;
};

} // namespace cardmatch
