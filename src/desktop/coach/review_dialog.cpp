#include "review_dialog.h"

#include "announcer.h"
#include "board_view.h"
#include "dialog_parts.h"
#include "qt_text.h"
#include "titles.h"

#include <QAccessibleWidget>
#include <QLabel>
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

/// Par, mistakes and luck, set out like a bill with the guesses as its total. Its accessible name
/// reads the whole of it.
QLabel* splitView(const std::vector<SplitLine>& lines, QWidget* parent) {
    QString rows;
    QStringList spoken;
    for (const auto& [name, figure, meaning] : lines) {
        const bool isTotal = meaning.isEmpty();
        rows += QString(isTotal ? "<tr><td colspan=2><hr>" : "") +
                QString("<tr style='font-size: %1'><th align=left>%2<th align=right>%3")
                    .arg(isTotal ? "x-large" : "large", name.toHtmlEscaped(), figure) +
                (isTotal ? "" : "<tr><td colspan=2 style='padding-bottom: 6px'>") +
                meaning.toHtmlEscaped();
        //: A name such as "Par", its figure, and a sentence that explains it.
        spoken.append(ReviewDialog::tr("%1: %2. %3").arg(name, figure, meaning));
    }
    auto* view = new QLabel("<table width=100% cellspacing=0>" + rows + "</table>", parent);
    view->setWordWrap(true);
    view->setFocusPolicy(Qt::TabFocus);
    view->setAccessibleName(spoken.join(' ').trimmed());
    view->setStyleSheet("QLabel { background: palette(base); color: palette(text); padding: 6px;"
                        "         border: 2px solid palette(base); border-radius: 8px }"
                        "QLabel:focus { border-color: palette(highlight) }");
    return view;
}

} // namespace

ReviewDialog::ReviewDialog(const Record& record, const Review& review, const QString& note,
                           const ReplayBoardMaker& makeBoard, QWidget* parent)
    : QDialog(parent), board_(makeBoard(record, this)),
      story_(ReviewStory::of(record, review, board_->faceNamer())),
      slider_(new QSlider(Qt::Horizontal, this)) {
    setPlainTitle(*this, tr("Review: %1, deal %2")
                             .arg(toQt(GameTitles::board(record.setup.board())),
                                  QString::number(record.setup.dealNumber)));
    board_->setMinimumSize(360, 180);
    board_->showNewTable(story_.moments.front().table);
    QAccessible::installFactory(sliderWithoutValue);
    slider_->setAccessibleName(tr("Cards turned"));
    slider_->setRange(0, static_cast<int>(story_.moments.size()) - 1);

    auto* summary = new QWidget(this);
    QLabel* split = splitView(story_.split, summary);
    auto* chart = new LineChart(summary);
    chart->setChart(story_.course);
    tightColumnIn(summary, {split, chart})->setSpacing(8);
    auto* pane = new ScrollingPane(summary, this);
    pane->setMinimumWidth(summary->minimumSizeHint().width());

    QLabel* which = plainLabel(this, note);
    QLabel* heading = plainLabel(this);
    QLabel* sentence = plainLabel(this);
    which->setHidden(note.isEmpty());
    which->setFont(boldFont());
    heading->setFont(boldFont());
    sentence->setAlignment(Qt::AlignTop);
    // Room for a long sentence, so that the cards keep their size from one step to the next.
    sentence->setMinimumHeight(3 * fontMetrics().lineSpacing());
    QVBoxLayout* replay = columnIn(nullptr, {which, board_, heading, sentence, slider_});
    replay->setStretchFactor(board_, 1);
    replay->setSpacing(6);
    replay->addLayout(createControls());
    auto* both = new QHBoxLayout(this);
    both->setSpacing(12);
    both->addWidget(pane, 3);
    both->addLayout(replay, 8);
    growOverParent(*this, (parent->window()->size() * 0.96).boundedTo({1400, 800}));

    auto* announcer = new Announcer(this);
    announcer->say(note);
    announcer->say(split->accessibleName());
    connect(slider_, &QSlider::valueChanged, this, [=, this](int index) {
        const Moment& moment = story_.moments.at(index);
        board_->showTable(moment.table, std::nullopt);
        board_->pointAt(moment.better);
        board_->markSeen(moment.seen);
        chart->setCurrent(index);
        heading->setText(moment.heading);
        sentence->setText(moment.sentence);
        announcer->say(spoken(moment));
    });
    connect(chart, &LineChart::chosen, slider_, &QSlider::setValue);
    // No card turns here, and the arrow keys should go on stepping after a stray click.
    connect(board_, &BoardView::picked, slider_, qOverload<>(&QWidget::setFocus));
    emit slider_->valueChanged(0);
    slider_->setFocus();
}

QLayout* ReviewDialog::createControls() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, int direction, bool toSlip) {
        const auto target = [=, this] {
            const int now = slider_->value();
            return toSlip ? story_.slipFrom(now, direction).value_or(now)
                          : std::clamp(now + direction, 0, slider_->maximum());
        };
        const auto go = [=, this] { slider_->setValue(target()); };
        QPushButton* button = addButton(row, text, this, go);
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the slider.
        connect(slider_, &QSlider::valueChanged, button, [=, this](int now) {
            if (target() == now && button->hasFocus()) {
                slider_->setFocus(); // Qt would pass it on to Close, under a finger on Enter.
            }
            button->setEnabled(target() != now);
        });
        if (toSlip) {
            new QShortcut(direction < 0 ? Qt::Key_PageUp : Qt::Key_PageDown, this, this, go);
        }
        return button;
    };
    add(tr("&Back"), -1, false);
    add(tr("&Forward"), 1, false);
    row->addStretch();
    add(tr("&Previous Slip"), -1, true);
    add(tr("&Next Slip"), 1, true)->setDefault(true);
    row->addStretch();
    addButton(row, tr("Close"), this, [this] { reject(); });
    return row;
}

QString ReviewDialog::spoken(const Moment& moment) {
    QStringList parts{moment.heading + '.', moment.sentence};
    if (moment.better) {
        //: %1 is a place, such as "Row 2, column 5".
        parts.append(tr("The better card: %1.")
                         .arg(toQt(CardNames::place(moment.table.grid, *moment.better))));
    }
    return parts.join(' ');
}

} // namespace cardmatch

#include "moc_review_dialog.cpp"
