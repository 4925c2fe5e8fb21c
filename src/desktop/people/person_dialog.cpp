#include "person_dialog.h"

#include "dialog_parts.h"
#include "options.h"
#include "titles.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace cardmatch {
namespace {

class PersonDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PersonDialog)

public:
    PersonDialog(Person person, std::vector<Person> people, Messenger& messenger,
                 const std::function<void(const Person&)>& entered, QWidget* parent)
        : QDialog(parent), messenger_(messenger), person_(std::move(person)),
          others_(std::move(people)), name_(new QLineEdit(person_.name, this)),
          problem_(plainLabel(this)) {
        const bool isNew = std::erase_if(others_, [this](const Person& other) {
                               return other.id == person_.id;
                           }) == 0;
        setWindowTitle(isNew ? tr("Add a Person") : tr("Name and Color"));
        QLabel* purpose = plainLabel(
            this, tr("Each person has their own records, unfinished games and pace. What has "
                     "been played so far stays with “%1”.")
                      .arg(others_.empty() ? QString() : others_.front().title()));
        purpose->setVisible(isNew && others_.size() == 1);
        name_->setMaxLength(Player::longestName);
        name_->selectAll();
        auto* label = new QLabel(tr("&Name:"), this);
        label->setBuddy(name_);
        QWidget* colors = createColors();
        auto* buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
        done_ = buttons->addButton(isNew ? tr("&Add") : tr("&Save"), QDialogButtonBox::AcceptRole);
        done_->setDefault(true);

        columnIn(this, {purpose, label, name_, colors, problem_, buttons});
        connect(name_, &QLineEdit::textChanged, this, &PersonDialog::readName);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(this, &QDialog::accepted, this, [this, entered] { entered(person_); });
        readName();
        name_->setFocus();
        const int width = std::min(parent->width(), 23 * fontMetrics().height());
        growOverParent(*this, {width, heightForWidth(width)});
    }

private:
    QWidget* createColors() {
        auto* group = new OptionGroup(tr("C&olor"), this);
        for (int index = 0; index < numberOfColors; ++index) {
            const auto color = static_cast<Color>(index);
            auto* option = new OptionButton(group, [color](QPainter& painter, const QRect& room) {
                const qreal radius = std::min(room.width(), room.height()) / 2.0 + 1;
                painter.setPen(QPen(Qt::white, 2));
                painter.setBrush(QColor(shadeOf(color)));
                painter.drawEllipse(QRectF(room).center(), radius, radius);
            });
            option->setAccessibleName(QString::fromStdString(PlayerTitles::color(color)));
            option->setChecked(color == person_.color);
            group->grid().addWidget(option, 0, index);
            connect(option, &OptionButton::toggled, this,
                    [this, color](bool isOn) { person_.color = isOn ? color : person_.color; });
        }
        return group;
    }

    void readName() {
        person_.name = name_->text().simplified();
        const bool isNamed = Person::isName(person_.name) || person_.isFirst();
        const bool isTaken = isNamed && std::ranges::any_of(others_, [this](const Person& other) {
                                 return other.isCalled(person_.title());
                             });
        problem_->setText(isTaken ? tr("Someone has that name already.") : QString());
        name_->setAccessibleDescription(problem_->text());
        done_->setEnabled(isNamed && !isTaken);
        if (isTaken) {
            messenger_.say(problem_->text());
        }
    }

    Messenger& messenger_;
    Person person_;
    std::vector<Person> others_;
    QLineEdit* name_;
    QLabel* problem_;
    QPushButton* done_ = nullptr;
};

} // namespace

QDialog* createPersonDialog(const Person& person, const std::vector<Person>& people,
                            Messenger& messenger, const std::function<void(const Person&)>& entered,
                            QWidget* parent) {
    return new PersonDialog(person, people, messenger, entered, parent);
}

} // namespace cardmatch
