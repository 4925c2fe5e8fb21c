#include "review_dialog.h"

#include "announcer.h"
#include "board_view.h"
#include "dialog_parts.h"
#include "qt_text.h"
#include "review_chart.h"
#include "titles.h"

#include <QAccessibleWidget>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>

namespace cardmatch {
namespace {

/// Each step of a replay is spoken in words, so its slider keeps its number from screen readers.
QAccessibleInterface* sliderWithoutValue(const QString& className, QObject* object) {
    const bool isOfReplay =
        className == "QSlider" && qobject_cast<ReviewDialog*>(object->parent()) != nullptr;
    return isOfReplay ? new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Grouping)
                      : nullptr;
}

constexpr int splitMargin = 12;
constexpr int splitGap = 6;

QLabel* splitLabel(const QString& text, qreal scale, bool bold, QWidget* parent) {
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::Text);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setBold(bold);
    label->setFont(font);
    return label;
}

/// Par, mistakes and luck, set out like a bill with the guesses as its total. Its accessible name
/// reads the whole of it.
class SplitView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::SplitView)

public:
    SplitView(std::span<const SplitLine> lines, QWidget* parent) : QWidget(parent) {
        setFocusPolicy(Qt::TabFocus);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(splitMargin, splitGap, splitMargin, splitMargin - 2);
        grid->setVerticalSpacing(0);
        QStringList spoken;
        for (const SplitLine& line : lines) {
            const bool isTotal = &line == &lines.back();
            const int row = grid->rowCount();
            const qreal scale = isTotal ? 1.4 : 1.15;
            total_ = splitLabel(line.name, scale, true, this);
            grid->setRowMinimumHeight(row, isTotal ? 2 * splitGap : splitGap);
            grid->addWidget(total_, row + 1, 0);
            grid->addWidget(splitLabel(line.figure, scale, true, this), row + 1, 1, Qt::AlignRight);
            if (!line.meaning.isEmpty()) {
                QLabel* meaning = splitLabel(line.meaning, 1, false, this);
                meaning->setWordWrap(true);
                grid->addWidget(meaning, row + 2, 0, 1, 2);
            }
            //: A name such as "Par", its figure, and a sentence that explains it.
            spoken.append(tr("%1: %2. %3").arg(line.name, line.figure, line.meaning));
        }
        setAccessibleName(spoken.join(' ').trimmed());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
        painter.fillRect(splitMargin, total_->y() - splitGap + 1, width() - 2 * splitMargin, 1,
                         palette().mid());
    }

private:
    QWidget* total_ = nullptr; ///< The name in the last line.
};

} // namespace

ReviewDialog::ReviewDialog(const Record& record, const Review& review, const QString& note,
                           const ReplayBoardMaker& makeBoard, QWidget* parent)
    : QDialog(parent), board_(makeBoard(record, this)),
      story_(ReviewStory::of(record, review, board_->faceNamer())),
      chart_(new ReviewChart(story_, this)), heading_(plainLabel(this)),
      sentence_(plainLabel(this)), slider_(new QSlider(Qt::Horizontal, this)),
      announcer_(new Announcer(this)) {
    setPlainTitle(*this, tr("Review: %1, deal %2")
                             .arg(toQt(GameTitles::board(record.setup.board())),
                                  QString::number(record.setup.dealNumber)));
    board_->setMinimumSize(360, 180);
    board_->showNewTable(story_.moments.front().table);
    QAccessible::installFactory(sliderWithoutValue);
    slider_->setAccessibleName(tr("Cards turned"));
    slider_->setRange(0, static_cast<int>(story_.moments.size()) - 1);

    auto* summary = new QWidget(this);
    auto* split = new SplitView(story_.split, summary);
    tightColumnIn(summary, {split, chart_})->setSpacing(8);
    auto* pane = new ScrollingPane(summary, this);
    pane->setMinimumWidth(summary->minimumSizeHint().width());
    auto* replay = new QVBoxLayout;
    if (!note.isEmpty()) {
        QLabel* which = plainLabel(this, note);
        which->setFont(boldFont());
        replay->addWidget(which);
    }
    replay->addWidget(board_, 1);
    heading_->setFont(boldFont());
    sentence_->setAlignment(Qt::AlignTop);
    // Room for a long sentence, so that the cards keep their size from one step to the next.
    sentence_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    replay->addWidget(heading_);
    replay->addWidget(sentence_);
    replay->addWidget(slider_);
    replay->addLayout(createControls());
    auto* both = new QHBoxLayout(this);
    both->setSpacing(12);
    replay->setSpacing(6);
    both->addWidget(pane, 3);
    both->addLayout(replay, 8);
    growOverParent(*this, (parent->window()->size() * 0.96).boundedTo({1400, 800}));

    connect(slider_, &QSlider::valueChanged, this, &ReviewDialog::showMoment);
    connect(slider_, &QSlider::valueChanged, this, &ReviewDialog::sayMoment);
    connect(chart_, &ReviewChart::chosen, slider_, &QSlider::setValue);
    // No card turns here, and the arrow keys should go on stepping after a stray click.
    connect(board_, &BoardView::picked, slider_, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_PageUp, this, this, [this] { goToSlip(-1); });
    new QShortcut(Qt::Key_PageDown, this, this, [this] { goToSlip(1); });

    showMoment(0);
    slider_->setFocus();
    announcer_->say(note);
    announcer_->say(split->accessibleName());
    sayMoment(0);
}

QLayout* ReviewDialog::createControls() {
    auto* row = new QHBoxLayout;
    back_ = addButton(row, tr("&Back"), this, [this] { slider_->setValue(slider_->value() - 1); });
    forward_ =
        addButton(row, tr("&Forward"), this, [this] { slider_->setValue(slider_->value() + 1); });
    row->addStretch();
    previousSlip_ = addButton(row, tr("&Previous Slip"), this, [this] { goToSlip(-1); });
    nextSlip_ = addButton(row, tr("&Next Slip"), this, [this] { goToSlip(1); });
    nextSlip_->setDefault(true);
    row->addStretch();
    addButton(row, tr("Close"), this, [this] { reject(); });
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the slider.
    }
    return row;
}

void ReviewDialog::goToSlip(int direction) {
    if (const auto slip = story_.slipFrom(slider_->value(), direction)) {
        slider_->setValue(*slip);
    }
}

void ReviewDialog::showMoment(int index) {
    const Moment& moment = story_.moments.at(index);
    board_->showTable(moment.table, std::nullopt);
    board_->pointAt(moment.better);
    board_->markSeen(moment.seen);
    chart_->setCurrent(index);
    heading_->setText(moment.heading);
    sentence_->setText(moment.sentence);

    for (const auto& [button, usable] :
         {std::pair(back_, index > 0), std::pair(forward_, index < slider_->maximum()),
          std::pair(previousSlip_, story_.slipFrom(index, -1).has_value()),
          std::pair(nextSlip_, story_.slipFrom(index, 1).has_value())}) {
        if (!usable && button->hasFocus()) {
            slider_->setFocus(); // Qt would pass it on to Close, under a finger on Enter.
        }
        button->setEnabled(usable);
    }
}

void ReviewDialog::sayMoment(int index) {
    const Moment& moment = story_.moments.at(index);
    QStringList parts{moment.heading + '.', moment.sentence};
    if (moment.better) {
        //: %1 is a place, such as "Row 2, column 5".
        parts.append(tr("The better card: %1.")
                         .arg(toQt(CardNames::place(moment.table.grid, *moment.better))));
    }
    announcer_->say(parts.join(' '));
}

} // namespace cardmatch

#include "moc_review_dialog.cpp"
