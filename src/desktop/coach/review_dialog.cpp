#include "review_dialog.h"

#include "announcer.h"
#include "board_view.h"
#include "dialog_parts.h"
#include "qt_text.h"
#include "review_chart.h"
#include "scrolling_pane.h"
#include "split_view.h"
#include "titles.h"

#include <QAccessibleWidget>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>

#include <utility>

namespace cardmatch {
namespace {

/// Each step of a replay is spoken in words, so its slider keeps its number from screen readers.
QAccessibleInterface* sliderWithoutValue(const QString& className, QObject* object) {
    const bool isOfReplay =
        className == "QSlider" && qobject_cast<ReviewDialog*>(object->parent()) != nullptr;
    return isOfReplay ? new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Grouping)
                      : nullptr;
}

} // namespace

ReviewDialog::ReviewDialog(const Record& record, const Review& review, const QString& note,
                           const ReplayBoardMaker& makeBoard, QWidget* parent)
    : QDialog(parent), board_(makeBoard(record, this)),
      story_(ReviewStory::of(record, review, board_->faceNamer())),
      chart_(new ReviewChart(story_, this)), heading_(plainLabel(this)),
      sentence_(plainLabel(this)), slider_(new QSlider(Qt::Horizontal, this)),
      announcer_(new Announcer(this)) {
    setWindowTitle(tr("Review: %1, deal %2")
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
    back_ = addButton(row, tr("&Back"), [this] { slider_->setValue(slider_->value() - 1); });
    forward_ = addButton(row, tr("&Forward"), [this] { slider_->setValue(slider_->value() + 1); });
    row->addStretch();
    previousSlip_ = addButton(row, tr("&Previous Slip"), [this] { goToSlip(-1); });
    nextSlip_ = addButton(row, tr("&Next Slip"), [this] { goToSlip(1); });
    nextSlip_->setDefault(true);
    row->addStretch();
    addButton(row, tr("Close"), [this] { reject(); });
    return row;
}

QPushButton* ReviewDialog::addButton(QLayout* row, const QString& text,
                                     std::function<void()> action) {
    auto* button = new QPushButton(text, this);
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the slider.
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, std::move(action));
    return button;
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
