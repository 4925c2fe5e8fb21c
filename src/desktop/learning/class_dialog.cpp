#include "class_dialog.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "draft_words.h"
#include "drop_target.h"
#include "game_driver.h"
#include "inputs.h"
#include "lesson_words.h"
#include "messenger.h"
#include "qt_text.h"
#include "sides.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QTableView>

namespace cardmatch {
namespace {

/// A result names its pictures and sounds, and holds none. Nothing if that leaves the side blank.
std::optional<Side> withFilesAtHand(const Side& side, const DeckFolders& folders) {
    SideParts parts = SideParts::of(side);
    for (std::string* file : {&parts.picture, &parts.sound}) {
        if (!file->empty() && folders.findMedia(toQt(*file)).isEmpty()) {
            file->clear();
        }
    }
    return parts.side(plainText);
}

QString wordTitle(const ClassWord& word) {
    return toQt(joined({word.pair.first.name(), word.pair.second.name()}, " – ")).simplified();
}

/// Faint, so that text stays readable on a light and on a dark window.
QVariant tintOf(WordState state) {
    switch (state) {
    case WordState::Missed:
        return QColor(230, 60, 40, 80);
    case WordState::Due:
        return QColor(240, 180, 0, 60);
    case WordState::Known:
        return QColor(30, 170, 90, 50);
    case WordState::New:
    case WordState::Shown:
        break;
    }
    return {};
}

} // namespace

/// A row for each word. The first column is the whole class, and each other a pupil.
class ClassModel final : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ClassModel)

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(ClassTable table, LocalDay today) {
        beginResetModel();
        table_ = std::move(table);
        today_ = today;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.words.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.pupils.size()) + 1;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const ClassWord& word = table_.words.at(index.row());
        return index.column() == 0 ? classCell(word, role)
                                   : pupilCell(word, table_.pupils.at(index.column() - 1), role);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return QVariant::fromValue(Qt::AlignLeading | Qt::AlignVCenter);
        }
        if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) {
            return {};
        }
        if (orientation == Qt::Vertical) {
            return wordTitle(table_.words.at(section));
        }
        if (section == 0) {
            //: How many pupils of a class have missed a word.
            return tr("Missed by");
        }
        const Pupil& pupil = table_.pupils.at(section - 1);
        const LessonSummary summary{.all = rowCount({}), .known = table_.knownBy(pupil)};
        return toQt(joined({pupil.name, LessonWords::known(summary)}, "\n"));
    }

private:
    [[nodiscard]] QVariant classCell(const ClassWord& word, int role) const {
        const QString missed = QString::number(word.missedBy);
        const QString all = QString::number(table_.pupils.size());
        if (role == Qt::AccessibleTextRole) {
            return tr("%1: missed by %2 of %3").arg(wordTitle(word), missed, all);
        }
        return role == Qt::DisplayRole ? QString("%1 / %2").arg(missed, all) : QVariant();
    }

    [[nodiscard]] QVariant pupilCell(const ClassWord& word, const Pupil& pupil, int role) const {
        const WordProgress& own = pupil.progress.of(word.identity);
        const WordState state = own.stateOn(today_);
        const QString name = toQt(LessonWords::state(state));
        const QString right = QString::number(own.right);
        const QString wrong = QString::number(own.wrong);
        switch (role) {
        case Qt::DisplayRole:
            return own.right + own.wrong == 0 ? name
                                              : QString("✓%1 ✗%2  %3").arg(right, wrong, name);
        case Qt::AccessibleTextRole:
            //: A pupil, a word, its state, and two counts of rounds.
            return tr("%1, %2: %3, %4 right, %5 wrong")
                .arg(toQt(pupil.name), wordTitle(word), name, right, wrong);
        case Qt::BackgroundRole:
            return tintOf(state);
        default:
            return {};
        }
    }

    ClassTable table_;
    LocalDay today_;
};

ClassDialog::ClassDialog(GameDriver& driver, DeckShelf& shelf, Messenger& messenger,
                         QWidget* parent)
    : QDialog(parent), driver_(driver), shelf_(shelf), messenger_(messenger),
      model_(new ClassModel(this)), status_(plainLabel(this)), invitation_(plainLabel(this)),
      table_(createTable()), skipped_(new QListWidget(this)) {
    setWindowTitle(tr("Class Results"));
    invitation_->setText(tr("Drop your pupils' .cmresult files here, or paste the text of their "
                            "messages."));
    invitation_->setAlignment(Qt::AlignCenter);
    skipped_->setAccessibleName(tr("Skipped"));
    skipped_->setWordWrap(true);
    skipped_->setMaximumHeight(4 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(status_);
    layout->addWidget(invitation_, 1);
    layout->addWidget(table_, 1);
    layout->addWidget(skipped_);
    layout->addWidget(createButtons());
    connect(new DropTarget(*this, tr("Drop to add results")), &DropTarget::dropped, this,
            &ClassDialog::add);
    new QShortcut(QKeySequence::Paste, this, this,
                  [this] { add(clipboardSource().value_or(PastedText())); });
    showReport({});
    growOverParent(*this, QSize(60, 36) * fontMetrics().height());
}

bool ClassDialog::takes(const ImportSource& source) {
    const auto* paths = std::get_if<QStringList>(&source);
    const auto* pasted = std::get_if<PastedText>(&source);
    return (paths != nullptr && ResultFiles::areAmong(*paths)) ||
           (pasted != nullptr && ResultFiles::areIn(QString::fromStdString(pasted->text)));
}

void ClassDialog::add(const ImportSource& source) {
    if (const auto* paths = std::get_if<QStringList>(&source)) {
        inputs_ += *paths;
    }
    status_->setText(tr("Reading…"));
    work_.run(
        [this, source](const Cancelled& cancelled) {
            if (const auto* paths = std::get_if<QStringList>(&source)) {
                files_.read(*paths, cancelled);
            } else {
                const auto* pasted = std::get_if<PastedText>(&source);
                files_.readPasted(QString::fromStdString(pasted ? pasted->text : ""));
            }
            return ClassReport::of(files_);
        },
        [this](const ClassReport& report) {
            showReport(report);
            const QString counts = tr("Pupils: %1. Skipped: %2.")
                                       .arg(QString::number(report.table.pupils.size()),
                                            QString::number(report.skipped.size()));
            const QString title = shortLine(toQt(report.table.title), *this, 40);
            tell(title.isEmpty() ? counts : QString("%1 · %2").arg(title, counts));
        });
}

QTableView* ClassDialog::createTable() {
    const int letter = fontMetrics().averageCharWidth();
    auto* table = new QTableView(this);
    table->setModel(model_);
    table->setAccessibleName(tr("Words by pupils, the hardest first"));
    table->setTabKeyNavigation(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setCornerButtonEnabled(false);
    table->setWordWrap(false);
    table->horizontalHeader()->setDefaultSectionSize(20 * letter);
    table->verticalHeader()->setMaximumWidth(40 * letter);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setTextElideMode(Qt::ElideRight);
        header->setHighlightSections(false);
    }
    // Orca reads a row when it is entered, but neither a move along it nor a heading.
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& now, const QModelIndex& before) {
                if (now.isValid() && now.row() == before.row()) {
                    messenger_.say(
                        now.data(Qt::AccessibleTextRole).toString() + ". " +
                        (now.column() > 0
                             ? model_->headerData(now.column(), Qt::Horizontal, Qt::DisplayRole)
                                   .toString()
                             : QString()));
                }
            });
    return table;
}

QWidget* ClassDialog::createButtons() {
    auto* buttons = new ButtonBox(QDialogButtonBox::Close, this);
    const auto addButton = [&](const QString& text, const auto& act) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    addButton(tr("&Add Files…"), [this] {
        chooseFilesToOpen(this, windowTitle(), std::bind_front(&ClassDialog::add, this));
    });
    export_ = addButton(tr("&Export as CSV…"), [this] {
        chooseFileToSave(this, windowTitle(), tr("CSV files (*.csv)"),
                         tr("%1, results").arg(toQt(report_.table.title)) + ".csv",
                         std::bind_front(&ClassDialog::exportTo, this));
    });
    hardest_ = addButton(tr("Make a Deck of the &Hardest Words"), &ClassDialog::keepHardestWords);
    return buttons;
}

void ClassDialog::showReport(ClassReport report) {
    report_ = std::move(report);
    const bool hasPupils = !report_.table.pupils.empty();
    model_->show(report_.table, driver_.game().today());
    invitation_->setVisible(!hasPupils);
    table_->setVisible(hasPupils);
    export_->setEnabled(hasPupils);
    hardest_->setEnabled(!report_.table.hardestWords().empty());
    skipped_->clear();
    for (const auto& [where, reason] : report_.skipped) {
        skipped_->addItem(tr("Skipped %1: %2").arg(where, reason));
    }
    skipped_->setVisible(!report_.skipped.empty());
    if (hasPupils) {
        table_->resizeColumnToContents(0);
        table_->setFocus();
    }
}

void ClassDialog::exportTo(const QString& path) {
    if (const QString harm = whyOutputHarms(path, inputs_); !harm.isEmpty()) {
        tell(harm);
        return;
    }
    try {
        writeAtomically(path, report_.csv(driver_.game().today()));
        tell(tr("Saved %1.").arg(path));
    } catch (const FileError& error) {
        tell(error.message());
    }
}

void ClassDialog::keepHardestWords() {
    const ClassTable& table = report_.table;
    const std::vector<Pair> hardest = table.hardestWords();
    Deck deck{.title = tr("%1, hardest words").arg(toQt(table.title)).toStdString(),
              .voices = table.voices};
    for (const Pair& pair : hardest) {
        const auto first = withFilesAtHand(pair.first, shelf_.folders());
        const auto second = withFilesAtHand(pair.second, shelf_.folders());
        if (first && second) {
            deck.pairs.push_back(correctedPair(pair, {*first, *second}));
        }
    }
    const QString lack =
        deck.pairs.size() == hardest.size()
            ? QString()
            : tr("Pairs whose pictures or sounds are not in your library were left out.");
    if (const QString problem = QString::fromStdString(DraftWords::whyUnplayable(deck));
        !problem.isEmpty()) {
        tell(QStringList{lack, problem}.join(' ').trimmed());
        return;
    }
    shelf_.keep(deck, {}, std::nullopt,
                {this, [this, lack](const DeckShelf::Outcome& outcome) {
                     const QString message = QStringList{outcome.message, lack}.join(' ').trimmed();
                     if (!outcome.deck) {
                         tell(message);
                         return;
                     }
                     accept();
                     driver_.play(*outcome.deck);
                     messenger_.remark(message);
                 }});
}

void ClassDialog::tell(const QString& text) {
    status_->setText(text);
    messenger_.say(text);
}

} // namespace cardmatch

#include "moc_class_dialog.cpp"
