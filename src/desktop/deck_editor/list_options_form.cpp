#include "list_options_form.h"

#include "column_chooser.h"
#include "list_words.h"
#include "qt_text.h"
#include "read_list.h"
#include "separators.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace cardmatch {
namespace {

/// Enter in it chooses what was typed, and does not reach the dialog's default button.
class ChoiceBox final : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QComboBox::keyPressEvent(event);
        if (isEditable() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            event->accept();
        }
    }
};

} // namespace

ListOptionsForm::ListOptionsForm(QWidget* parent)
    : QWidget(parent), form_(new QFormLayout(this)), sheet_(addBox(tr("&Use sheet:"))),
      columns_(new ColumnChooser(this)), separator_(addBox(tr("&Separator:"))),
      rowSeparator_(addBox(tr("Between &rows:"))), encoding_(addBox(tr("&Encoding:"))),
      header_(new QCheckBox(tr("The first row is a &header"), this)) {
    form_->setContentsMargins({});
    form_->insertRow(1, columns_);
    form_->addRow(header_);
    offerSeparators(separator_, &ListOptions::separator, usualSeparators());
    offerSeparators(rowSeparator_, &ListOptions::rowSeparator, usualRowSeparators());
    encoding_->setMaxVisibleItems(30);
    // Not measured from the words: finding fonts for the wrong readings is slow.
    encoding_->view()->setMinimumWidth(20 * fontMetrics().height());
    for (const std::string& name : usualEncodings()) {
        encoding_->addItem(toQt(name), toQt(name));
    }
    const auto chosen = [](const QComboBox* box) {
        return box->currentData().toString().toStdString();
    };
    connect(encoding_, &QComboBox::activated, this,
            [=, this] { choose({.encoding = chosen(encoding_)}); });
    connect(sheet_, &QComboBox::activated, this, [=, this] { choose({.sheet = chosen(sheet_)}); });
    connect(header_, &QCheckBox::clicked, this,
            [this](bool checked) { choose({.header = checked}); });
    connect(columns_, &ColumnChooser::chosen, this,
            [this](ListColumns columns) { choose({.columns = columns}); });
}

void ListOptionsForm::choose(const ListOptions& change) {
    given_ = given_.with(change);
    emit changed(given_);
}

void ListOptionsForm::showReading(const ReadingNotes& notes, const ListOptions& given) {
    const auto named = [](const std::optional<std::string>& separator) {
        return separator ? std::optional(separatorName(*separator)) : std::nullopt;
    };
    given_ = given;
    sheet_->clear();
    for (const std::string& name : notes.sheetNames) {
        sheet_->addItem(toQt(name), toQt(name));
    }
    showChoice(sheet_, notes.used.sheet);
    columns_->showColumns(notes);
    showChoice(separator_, named(notes.used.separator));
    showChoice(rowSeparator_, named(notes.used.rowSeparator));
    showEncodings(notes);
    header_->setChecked(notes.used.header.value_or(false));
}

QComboBox* ListOptionsForm::addBox(const QString& label) {
    auto* box = new ChoiceBox(this);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    form_->addRow(label, box);
    return box;
}

void ListOptionsForm::offerSeparators(QComboBox* box, TextOption option, const Texts& names) {
    for (const std::string& name : names) {
        box->addItem(toQt(ListWords::separator(name)), toQt(name));
    }
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setToolTip(tr("Choose one, or type any other and press Enter"));
    connect(box, &QComboBox::activated, this,
            [this, box, option] { chooseSeparator(option, *box); });
}

void ListOptionsForm::chooseSeparator(TextOption option, const QComboBox& box) {
    const QVariant name = box.currentData();
    ListOptions change;
    change.*option = (name.isValid() ? name.toString() : box.currentText()).toStdString();
    choose(change);
}

void ListOptionsForm::showChoice(QComboBox* box, const std::optional<std::string>& value) {
    form_->setRowVisible(box, value.has_value());
    if (!value) {
        return;
    }
    int index = box->findData(toQt(*value), Qt::UserRole, Qt::MatchFixedString);
    if (index < 0) {
        index = box->findText(toQt(*value));
    }
    if (index < 0) {
        index = box->count();
        box->addItem(toQt(*value), toQt(*value));
    }
    box->setCurrentIndex(index);
    if (box->isEditable()) {
        box->lineEdit()->setCursorPosition(0);
    }
}

void ListOptionsForm::showEncodings(const ReadingNotes& notes) {
    showChoice(encoding_, notes.used.encoding);
    for (int index = 0; index < encoding_->count(); ++index) {
        const QString name = encoding_->itemData(index).toString();
        encoding_->setItemText(index, tr("%1: %2").arg(name, toQt(sampleWord(notes.encodingSample,
                                                                             name.toStdString()))));
    }
}

} // namespace cardmatch

#include "moc_list_options_form.cpp"
