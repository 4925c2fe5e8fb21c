#include "cell_text.h"
#include "dialog_parts.h"
#include "draft_importer.h"
#include "draft_words.h"
#include "editor_parts.h"
#include "list_words.h"
#include "qt_text.h"
#include "read_list.h"
#include "separators.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTextEdit>

namespace cardmatch {
namespace {

class ImportPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ImportPanel)

public:
    ImportPanel(DraftModel& model, DraftImporter& importer, QWidget* parent)
        : QWidget(parent), draft_(model.draft()), importer_(importer) {
        setFixedWidth(fontMetrics().height() * 18);
        form_->setContentsMargins({});
        form_->addRow(header_);
        pairing_->addItems({tr("The same card"), tr("Its caption")});
        for (QComboBox* box : {separator_, rowSeparator_}) {
            box->setEditable(true);
            box->setCompleter(nullptr);
            box->setToolTip(tr("Choose one, or type any other and press Enter"));
        }
        encoding_->setMaxVisibleItems(30);
        notes_->setAcceptDrops(false);
        notes_->setAccessibleName(tr("Notes"));
        notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        notes_->setMinimumHeight(fontMetrics().height() * 5);
        QVBoxLayout* layout = columnIn(this, {new ScrollingPane(form_->parentWidget(), this)});
        layout->setContentsMargins(12, 0, 0, 0);
        layout->addWidget(notes_, 1);
        layout->addStretch();
        setTabOrder(header_, notes_);

        connect(pairing_, &QComboBox::activated, this,
                [&model](int index) { model.change(captioning(model.draft(), index == 1)); });
        for (const int side : {0, 1}) {
            connect(columns_.at(side), &QComboBox::activated, this, [this, side](int index) {
                const auto& used = draft_.reading().notes.used.columns;
                importer_.readAgain(
                    {.columns = used.value_or(ListColumns()).with(side, index + 1)});
            });
        }
        connect(header_, &QCheckBox::clicked, this,
                [this](bool checked) { importer_.readAgain({.header = checked}); });
        connect(&model, &DraftModel::changed, this, &ImportPanel::showDraft);
        connect(&importer, &DraftImporter::failed, this, &ImportPanel::showOptions);
    }

private:
    /// With an `option`, a choice in it has the list read again.
    QComboBox* addBox(const QString& label,
                      std::optional<std::string> ListOptions::*option = nullptr) {
        auto* box = new QComboBox(form_->parentWidget());
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        // Not measured from the words: finding fonts for the wrong readings is slow.
        box->view()->setMinimumWidth(20 * fontMetrics().height());
        form_->addRow(label, box);
        if (option != nullptr) {
            connect(box, &QComboBox::activated, this, [this, box, option] {
                const QVariant name = box->currentData();
                ListOptions change;
                change.*option =
                    (name.isValid() ? name.toString() : box->currentText()).toStdString();
                importer_.readAgain(change);
            });
        }
        return box;
    }

    /// The box hides if nothing is used. What is used is offered too.
    void offer(QComboBox* box, const Texts& names, const std::optional<std::string>& used,
               const auto& titleOf) {
        form_->setRowVisible(box, used.has_value());
        box->clear();
        if (!used) {
            return;
        }
        for (const std::string& name : names) {
            box->addItem(titleOf(name), toQt(name));
        }
        const int index = box->findData(toQt(*used), Qt::UserRole, Qt::MatchFixedString);
        if (index < 0) {
            box->addItem(titleOf(*used), toQt(*used));
        }
        box->setCurrentIndex(index < 0 ? box->count() - 1 : index);
        if (box->isEditable()) {
            box->lineEdit()->setCursorPosition(0);
        }
    }

    void showColumns(const ReadingNotes& notes, ListColumns used) {
        const int count =
            std::max({static_cast<int>(notes.columnNames.size()), used.first, used.second});
        QStringList titles;
        for (int column = 0; column < std::min(count, mostListColumns); ++column) {
            const QString name = toQt(valueAt(notes.columnNames, column)).simplified();
            const QString start = toQt(valueAt(notes.columnStarts, column));
            const QString title = name.isEmpty() ? tr("Column %1").arg(column + 1) : name;
            titles.append(start.isEmpty() ? title : tr("%1: %2").arg(title, start));
        }
        for (QComboBox* box : columns_) {
            box->clear();
            box->addItems(titles);
            box->setCurrentIndex((box == columns_[0] ? used.first : used.second) - 1);
        }
    }

    /// Those that led to the present rows, whatever the user has chosen since.
    void showOptions() {
        const ReadingNotes& notes = draft_.reading().notes;
        const ListOptions& used = notes.used;
        const auto offerSeparators = [this](QComboBox* box, const Texts& names, const auto& sign) {
            offer(box, names, sign ? std::optional(separatorName(*sign)) : std::nullopt,
                  [](const std::string& name) { return toQt(ListWords::separator(name)); });
        };
        offer(sheet_, notes.sheetNames, used.sheet, toQt);
        showColumns(notes, used.columns.value_or(ListColumns()));
        offerSeparators(separator_, usualSeparators(), used.separator);
        offerSeparators(rowSeparator_, usualRowSeparators(), used.rowSeparator);
        offer(encoding_, usualEncodings(), used.encoding, [&](const std::string& name) {
            return tr("%1: %2").arg(toQt(name), toQt(sampleWord(notes.encodingSample, name)));
        });
        header_->setChecked(used.header.value_or(false));
        for (QWidget* row : QWidgetList{columns_[0], columns_[1], header_}) {
            form_->setRowVisible(row, draft_.reading().kind == Reading::Kind::WordList);
        }
    }

    void showNotes() {
        notes_->clear();
        QTextCursor cursor(notes_->document());
        cursor.beginEditBlock();
        for (const auto& [heading, lines] :
             {std::pair(tr("Please check"), DraftWords::doubts(draft_)),
              std::pair(tr("Skipped"), DraftWords::skips(draft_))}) {
            if (!lines.empty()) {
                cursor.insertText((cursor.atStart() ? "" : "\n\n") + heading, boldFormat());
                cursor.insertText(toQt("\n• " + joined(lines, "\n• ")), {});
            }
        }
        cursor.endEditBlock();
        notes_->moveCursor(QTextCursor::Start);
        notes_->setVisible(!notes_->document()->isEmpty());
    }

    void showDraft() {
        const DraftDetails before = std::exchange(shown_, draft_.details());
        if (before.reading != shown_.reading || before.added != shown_.added) {
            showOptions();
            showNotes();
        }
        const std::optional<bool> captions = draft_.usesCaptions();
        pairing_->setCurrentIndex(captions.value_or(false) ? 1 : 0);
        form_->setRowVisible(pairing_, captions.has_value());
        setVisible(captions || !header_->isHidden() || !notes_->isHidden());
    }

    const Draft& draft_;
    DraftImporter& importer_;
    DraftDetails shown_;
    QFormLayout* form_ = new QFormLayout(new QWidget(this));
    QComboBox* pairing_ = addBox(tr("Pair &with:"));
    QComboBox* sheet_ = addBox(tr("&Use sheet:"), &ListOptions::sheet);
    std::array<QComboBox*, 2> columns_{addBox(tr("&First card:")), addBox(tr("Seco&nd card:"))};
    QComboBox* separator_ = addBox(tr("&Separator:"), &ListOptions::separator);
    QComboBox* rowSeparator_ = addBox(tr("Between &rows:"), &ListOptions::rowSeparator);
    QComboBox* encoding_ = addBox(tr("&Encoding:"), &ListOptions::encoding);
    QCheckBox* header_ = new QCheckBox(tr("The first row is a &header"), form_->parentWidget());
    QTextEdit* notes_ = readingPane(this); ///< What is unclear, and what was skipped and why.
};

} // namespace

QWidget* createImportPanel(DraftModel& model, DraftImporter& importer, QWidget* parent) {
    return new ImportPanel(model, importer, parent);
}

} // namespace cardmatch
