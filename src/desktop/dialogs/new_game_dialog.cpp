#include "new_game_dialog.h"

#include "deck_shelf.h"
#include "dialog_parts.h"
#include "game_tiles.h"
#include "live_preferences.h"
#include "players_editor.h"
#include "qt_text.h"
#include "titles.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace cardmatch {
namespace {

/// CardSource::boardSizes(), and one that was typed.
constexpr int mostSizesOffered = 8;

} // namespace

NewGameDialog::NewGameDialog(const Setup& current, const Choices& choices,
                             const std::vector<Player>& people, DeckShelf& shelf,
                             LivePreferences& preferences, QWidget* parent)
    : QDialog(parent), choices_(choices), shelf_(shelf), current_(current),
      pace_(preferences.value().pace), tiles_(new GameTiles(current.source, shelf, this)),
      tilesPane_(new ScrollingPane(tiles_, this)), panes_(new QHBoxLayout) {
    setWindowTitle(tr("New Game"));
    const int line = fontMetrics().height();
    tilesPane_->setMinimumHeight(8 * line);
    tilesPane_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panes_->addWidget(tilesPane_, 6);
    optionsPane_ = new ScrollingPane(createOptions(people), this);
    panes_->addWidget(optionsPane_);

    problem_ = plainLabel(this);
    auto* buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    start_ = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    start_->setDefault(true);
    connect(buttons->addButton(tr("Dea&l of the Day"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, &NewGameDialog::dailyWanted);
    connect(this, &NewGameDialog::dailyWanted, this, &QDialog::reject);
    for (QAbstractButton* button : buttons->buttons()) {
        button->setMinimumSize(7 * line, 2 * line);
    }
    columnIn(this, {problem_, buttons})->insertLayout(0, panes_, 1);

    connect(tiles_, &GameTiles::chosen, this, [this] {
        if (tiles_->cards().rules != nullptr && source_ && source_->deck() != nullptr) {
            for (QCheckBox* box : forClass_->findChildren<QCheckBox*>()) {
                box->setChecked(false); // A lesson's options do not follow into a card game.
            }
        }
        showSource({});
    });
    connect(&shelf_, &DeckShelf::stored, this,
            [this](const SharedDeck& deck) { followLibrary(deck.id()); });
    connect(&shelf_, &DeckShelf::removed, this, &NewGameDialog::followLibrary);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this, &preferences] {
        if (const auto setup = choice()) {
            preferences.change([this](Preferences& next) { next.pace = pace_; });
            emit chosen(*setup);
        }
    });
    showSource(current.reshuffled().pairCount());
    tiles_->chosenTile()->setFocus();
    const int width = std::min(parent->width(), 56 * line);
    growOverParent(*this, {width, (width < widthForTwoColumns() ? 41 : 35) * line});
}

void NewGameDialog::resizeEvent(QResizeEvent* event) {
    const bool isWide = width() >= widthForTwoColumns();
    panes_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    panes_->setStretch(1, isWide ? 6 : 0);
    QDialog::resizeEvent(event);
}

void NewGameDialog::showEvent(QShowEvent* event) {
    tilesPane_->ensureWidgetVisible(tiles_->chosenTile(), 0, 0);
    QDialog::showEvent(event);
}

QWidget* NewGameDialog::createOptions(const std::vector<Player>& people) {
    auto* options = new QWidget(this);
    goal_ = plainLabel(options);
    sizes_ = new NumberOptions(tr("P&airs"), mostSizesOffered, options);
    faceUp_ = new QCheckBox(tr("Face &up: no memory needed"), options);
    faceUp_->setChecked(current_.isFaceUp);
    players_ = new PlayersEditor(current_.players, people, options);
    team_ = new QCheckBox(tr("A&s a team: all win together"), options);
    team_->setChecked(current_.isTeam);
    forClass_ = new QGroupBox(tr("In front of a class"), options);
    auto* backs = paceBox(tr("Di&fferent backs for a deck's two sides"), &Pace::backsDiffer);
    backs->setToolTip(tr("A game with different backs counts as helped, and sets no record."));
    columnIn(forClass_, {paceBox(tr("&Number the cards"), &Pace::showsNumbers), backs});

    auto* more = new QToolButton(options);
    more->setText(tr("M&ore options"));
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more->setArrowType(Qt::RightArrow);
    more->setAutoRaise(true);
    more->setCheckable(true);
    QWidget* rare = createRareOptions(options);
    rare->hide();

    QVBoxLayout* column =
        columnIn(options, {goal_, sizes_, faceUp_, players_, team_, forClass_, more, rare});
    column->setContentsMargins({});
    column->addStretch();

    connect(sizes_, &NumberOptions::chosen, pairs_, [this](int pairs) {
        const QSignalBlocker quiet(pairs_); // The buttons must stay where they are.
        pairs_->setValue(pairs);
    });
    connect(team_, &QCheckBox::toggled, this, &NewGameDialog::refresh);
    connect(players_, &PlayersEditor::countChanged, this, &NewGameDialog::refresh);
    connect(more, &QToolButton::toggled, this, [this, more, rare](bool isOpen) {
        more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        players_->setLoneSeatShown(isOpen);
        rare->setVisible(isOpen);
        refresh();
        if (isOpen) { // Once they have their place, so that the pane can scroll to them.
            QTimer::singleShot(0, this, [this, rare] {
                optionsPane_->ensureWidgetVisible(rare, 0, 0);
                deal_->setFocus();
            });
        }
    });
    return options;
}

QCheckBox* NewGameDialog::paceBox(const QString& label, bool Pace::*field) {
    auto* box = new QCheckBox(label, this);
    box->setChecked(pace_.*field);
    connect(box, &QCheckBox::toggled, this, [this, field](bool isOn) { pace_.*field = isOn; });
    return box;
}

QWidget* NewGameDialog::createRareOptions(QWidget* parent) {
    auto* rare = new QWidget(parent);
    deal_ = new QLineEdit(rare);
    deal_->setPlaceholderText(tr("Random"));
    auto* same = new QPushButton(tr("&This Deal: %1").arg(current_.dealNumber), rare);
    same->setToolTip(tr("Fill in the number of the deal on the table"));
    same->setAutoDefault(false);
    pairs_ = new QSpinBox(rare);
    matchEarnsTurn_ = new QCheckBox(tr("A &match earns another turn"), rare);
    matchEarnsTurn_->setChecked(current_.matchEarnsTurn);

    auto* form = new QFormLayout(rare);
    form->setContentsMargins(3, 0, 3, 0);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->addRow(tr("&Deal number:"), deal_);
    form->addRow(QString(), same);
    form->addRow(tr("&Exact pairs:"), pairs_);
    form->addRow(matchEarnsTurn_);
    ownNumbers_ = paceBox(tr("&Number the cards"), &Pace::showsOwnNumbers);
    form->addRow(ownNumbers_);

    connect(same, &QPushButton::clicked, this, [this] {
        deal_->setText(QString::number(current_.dealNumber));
        deal_->selectAll();
        deal_->setFocus();
    });
    connect(deal_, &QLineEdit::textChanged, this, &NewGameDialog::refresh);
    connect(pairs_, &QSpinBox::valueChanged, this, &NewGameDialog::offerSizes);
    return rare;
}

std::optional<Setup> NewGameDialog::choice() const {
    const QString typed = deal_->text().trimmed();
    const auto number = typed.isEmpty() ? randomDealNumber() : parseDealNumber(typed.toStdString());
    if (!number || !source_) {
        return std::nullopt;
    }
    const std::vector<Player> players = players_->players();
    return Setup{.source = *source_,
                 .pairs = pairs_->value(),
                 .dealNumber = *number,
                 .players = players,
                 .matchEarnsTurn = players.size() == 1 || matchEarnsTurn_->isChecked(),
                 .isFaceUp = faceUp_->isChecked(),
                 .isTeam = players.size() > 1 && team_->isChecked()};
}

std::optional<CardSource> NewGameDialog::readSource() const {
    const GameTiles::Cards& cards = tiles_->cards();
    if (cards.rules) {
        return *cards.rules;
    }
    if (current_.source.isDeck(cards.deckId)) {
        return current_.source;
    }
    const CardSource deck = SharedDeck(shelf_.find(cards.deckId).value_or(Deck()));
    return deck.mostPairs() >= fewestPairs ? std::optional(deck) : std::nullopt;
}

void NewGameDialog::showSource(std::optional<int> pairs) {
    source_ = readSource();
    sizes_->setEnabled(source_.has_value());
    pairs_->setEnabled(source_.has_value());
    goal_->setText(source_ ? toQt(GameTitles::goal(*source_))
                           : tr("This deck can no longer be played."));
    if (source_) {
        pairs_->setRange(fewestPairs, source_->mostPairs());
        pairs_->setValue(pairs.value_or(choices_.pairsOf(*source_)));
        offerSizes();
    }
    refresh();
}

void NewGameDialog::offerSizes() {
    const std::vector<int> sizes = source_->boardSizes();
    sizes_->offer({sizes.begin(), sizes.end()}, pairs_->value());
}

void NewGameDialog::followLibrary(const std::string& changedId) {
    if (current_.source.isDeck(changedId)) {
        current_.source = {}; // From now on it is read from the library.
    }
    showSource(pairs_->value());
}

void NewGameDialog::refresh() {
    const std::optional<Setup> setup = choice();
    const bool valid = setup.has_value();
    problem_->setText(tr("A deal is a whole number from 1 to %1.").arg(highestDealNumber));
    problem_->setVisible(!valid && source_.has_value());
    const bool areSeveral = players_->players().size() > 1;
    team_->setVisible(areSeveral);
    matchEarnsTurn_->setVisible(areSeveral && !team_->isChecked());
    const bool isForClass = setup && setup->mayBeForClass();
    const bool isInUse = pace_.showsNumbers || pace_.backsDiffer;
    forClass_->setVisible(isForClass && (areSeveral || isInUse || deal_->isVisibleTo(this)));
    ownNumbers_->setVisible(!isForClass);
    start_->setEnabled(valid);
}

} // namespace cardmatch
