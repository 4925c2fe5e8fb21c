#include "review_dialog.h"

#include "announcer.h"
#include "board_view.h"
#include "dialog_parts.h"
#include "qt_text.h"
#include "titles.h"

#include <QAccessibleWidget>
#include <QShortcut>
#include <QSlider>

namespace cardmatch {
namespace {

struct ReviewDialog {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::ReviewDialog)
};

/// Each step of a replay is spoken in words, so its slider keeps its number from screen readers.
QAccessibleInterface* sliderWithoutValue(const QString& /*className*/, QObject* object) {
    return object->objectName() == "replaySlider"
               ? new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Grouping)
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

QLayout* replayControls(const std::shared_ptr<const ReviewStory>& story, QSlider* slider,
                        QDialog* dialog) {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, int direction, bool toSlip) {
        const auto target = [=] {
            const int now = slider->value();
            return toSlip ? story->slipFrom(now, direction).value_or(now)
                          : std::clamp(now + direction, 0, slider->maximum());
        };
        const auto go = [=] { slider->setValue(target()); };
        QPushButton* button = addButton(row, text, dialog, go);
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the arrow keys with the slider.
        QObject::connect(slider, &QSlider::valueChanged, button, [=](int now) {
            if (target() == now && button->hasFocus()) {
                slider->setFocus(); // Qt would pass it on to Close, under a finger on Enter.
            }
            button->setEnabled(target() != now);
        });
        if (toSlip) {
            new QShortcut(direction < 0 ? Qt::Key_PageUp : Qt::Key_PageDown, dialog, dialog, go);
        }
        return button;
    };
    add(ReviewDialog::tr("&Back"), -1, false);
    add(ReviewDialog::tr("&Forward"), 1, false);
    row->addStretch();
    add(ReviewDialog::tr("&Previous Slip"), -1, true);
    add(ReviewDialog::tr("&Next Slip"), 1, true)->setDefault(true);
    row->addStretch();
    addButton(row, ReviewDialog::tr("Close"), dialog, [dialog] { dialog->reject(); });
    return row;
}

QString spokenMoment(const Moment& moment) {
    QStringList parts{moment.heading + '.', moment.sentence};
    if (moment.better) {
        //: %1 is a place, such as "Row 2, column 5".
        parts.append(ReviewDialog::tr("The better card: %1.")
                         .arg(toQt(CardNames::place(moment.table.grid, *moment.better))));
    }
    return parts.join(' ');
}

} // namespace

QDialog* createReviewDialog(const Record& record, const Review& review, const QString& note,
                            const ReplayBoardMaker& makeBoard, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    BoardView* board = makeBoard(record, dialog);
    const auto story =
        std::make_shared<ReviewStory>(ReviewStory::of(record, review, board->faceNamer()));
    setPlainTitle(*dialog, ReviewDialog::tr("Review: %1, deal %2")
                               .arg(toQt(GameTitles::board(record.setup.board())),
                                    QString::number(record.setup.dealNumber)));
    board->setMinimumSize(360, 180);
    board->showNewTable(story->moments.front().table);
    QAccessible::installFactory(sliderWithoutValue);
    auto* slider = new QSlider(Qt::Horizontal, dialog);
    slider->setObjectName("replaySlider");
    slider->setAccessibleName(ReviewDialog::tr("Cards turned"));
    slider->setRange(0, static_cast<int>(story->moments.size()) - 1);

    auto* summary = new QWidget(dialog);
    QLabel* split = splitView(story->split, summary);
    auto* chart = new LineChart(summary);
    chart->setChart(story->course);
    tightColumnIn(summary, {split, chart})->setSpacing(8);
    auto* pane = new ScrollingPane(summary, dialog);
    pane->setMinimumWidth(summary->minimumSizeHint().width());

    QLabel* which = plainLabel(dialog, note);
    QLabel* heading = plainLabel(dialog);
    QLabel* sentence = plainLabel(dialog);
    which->setHidden(note.isEmpty());
    which->setFont(boldFont());
    heading->setFont(boldFont());
    sentence->setAlignment(Qt::AlignTop);
    // Room for a long sentence, so that the cards keep their size from one step to the next.
    sentence->setMinimumHeight(3 * dialog->fontMetrics().lineSpacing());
    QVBoxLayout* replay = columnIn(nullptr, {which, board, heading, sentence, slider});
    replay->setStretchFactor(board, 1);
    replay->setSpacing(6);
    replay->addLayout(replayControls(story, slider, dialog));
    auto* both = new QHBoxLayout(dialog);
    both->setSpacing(12);
    both->addWidget(pane, 3);
    both->addLayout(replay, 8);
    growOverParent(*dialog, (parent->window()->size() * 0.96).boundedTo({1400, 800}));

    auto* announcer = new Announcer(dialog);
    announcer->say(note);
    announcer->say(split->accessibleName());
    QObject::connect(slider, &QSlider::valueChanged, dialog, [=](int index) {
        const Moment& moment = story->moments.at(index);
        board->showTable(moment.table, std::nullopt);
        board->pointAt(moment.better);
        board->markSeen(moment.seen);
        chart->setCurrent(index);
        heading->setText(moment.heading);
        sentence->setText(moment.sentence);
        announcer->say(spokenMoment(moment));
    });
    QObject::connect(chart, &LineChart::chosen, slider, &QSlider::setValue);
    // No card turns here, and the arrow keys should go on stepping after a stray click.
    QObject::connect(board, &BoardView::picked, slider, qOverload<>(&QWidget::setFocus));
    emit slider->valueChanged(0);
    slider->setFocus();
    return dialog;
}

} // namespace cardmatch
