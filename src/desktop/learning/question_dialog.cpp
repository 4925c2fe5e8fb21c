#include "question_dialog.h"

#include "dialog_parts.h"
#include "qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cardmatch {
namespace {

/// Gives the function that reads it.
std::function<QString()> addField(const BookAction::Field& field, QFormLayout& form) {
    const QString label = toQt(field.label);
    if (!field.choices.empty()) {
        auto* list = new QComboBox;
        for (const auto& [value, name] : field.choices) {
            list->addItem(toQt(name), toQt(value));
        }
        list->setCurrentIndex(list->findData(toQt(field.value)));
        form.addRow(label, list);
        return [list] { return list->currentData().toString(); };
    }
    if (field.hasLines) {
        auto* lines = new QPlainTextEdit(toQt(field.value));
        lines->setTabChangesFocus(true);
        form.addRow(label, lines);
        return [lines] { return lines->toPlainText(); };
    }
    auto* line = new QLineEdit(toQt(field.value));
    line->selectAll();
    form.addRow(label, line);
    return [line] { return line->text(); };
}

} // namespace

void askQuestion(const BookAction& action, const std::function<void(const Texts&)>& answered,
                 QWidget* parent) {
    if (action.fields.empty()) {
        askBeforeLoss(parent, toQt(action.question), toQt(action.confirm),
                      [answered] { answered({}); });
        return;
    }
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toQt(action.label).remove(u'…'));
    dialog->setAccessibleDescription(toQt(action.question));
    auto* form = new QFormLayout(dialog);
    form->addRow(plainLabel(dialog, toQt(action.question)));
    std::vector<std::function<QString()>> readers;
    readers.reserve(action.fields.size());
    for (const BookAction::Field& field : action.fields) {
        readers.push_back(addField(field, *form));
    }
    auto* buttons = new ButtonBox(QDialogButtonBox::Cancel, dialog);
    buttons->addButton(toQt(action.confirm), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    QObject::connect(
        buttons, &QDialogButtonBox::accepted, dialog,
        [dialog, readers, answered, isChoice = !action.fields.front().choices.empty()] {
            Texts answers;
            for (const auto& read : readers) {
                if (answers.emplace_back(read().trimmed().toStdString()).empty() && !isChoice) {
                    return; // What was typed stays, until it is complete.
                }
            }
            dialog->accept();
            answered(answers);
        });
    dialog->setMinimumWidth(24 * dialog->fontMetrics().height());
    dialog->open();
}

} // namespace cardmatch
