#include "preferences_dialog.h"

#include "dialog_parts.h"
#include "languages.h"
#include "preference_controls.h"
#include "theme_picker.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace cardmatch {
namespace {

class PreferencesDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(cardmatch::PreferencesDialog)

public:
    PreferencesDialog(LivePreferences& preferences, QWidget* parent)
        : QDialog(parent), preferences_(preferences) {
        setWindowTitle(tr("Preferences"));
        auto* pages = new QTabWidget(this);
        const auto addPage = [pages](const QString& title) {
            return pages->widget(pages->addTab(new QWidget, title));
        };
        fillPlayPage(addPage(tr("&Play")));
        fillCardsPage(addPage(tr("Ca&rds")));
        fillTablePage(addPage(tr("&Table")));
        fillHandsPage(addPage(tr("&Hands")));
        fillLanguagePage(addPage(tr("&Language")));

        auto* buttons =
            new ButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults, this);
        connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked,
                &preferences, &LivePreferences::restoreDefaults);

        columnIn(this, {pages, buttons});
        buttons->button(QDialogButtonBox::Close)->setDefault(true);
    }

private:
    void fillPlayPage(QWidget* page) {
        auto* missEnd =
            choiceBox<MissEnd>(preferences_, inPace(&Pace::missEnd),
                               {{tr("When the time is up"), MissEnd::Timer},
                                {tr("When the time is up, or I pick a card"), MissEnd::TimerOrPick},
                                {tr("Only when I pick a card"), MissEnd::Pick}});
        auto* missTime = secondsBox(preferences_, inPace(&Pace::missTime), 0.5);
        follow(preferences_, inPace(&Pace::missEnd), missTime,
               [missTime](MissEnd end) { missTime->setEnabled(end != MissEnd::Pick); });
        auto* firstLook = secondsBox(preferences_, inPace(&Pace::firstLook), 5);
        firstLook->setSpecialValueText(tr("No look"));
        firstLook->setToolTip(tr("A game with a first look counts as helped, and sets no record."));
        for (auto* box : {missTime, firstLook}) {
            //: The unit after a number of seconds.
            box->setSuffix(tr(" s"));
        }
        auto* matches =
            choiceBox<std::optional<bool>>(preferences_, inPace(&Pace::matchesLeave),
                                           {{tr("Follow the game's rule"), std::nullopt},
                                            {tr("Stay on the table"), false},
                                            {tr("Leave the table"), true}});

        auto* form = new QFormLayout(page);
        form->addRow(tr("A &miss turns back:"), missEnd);
        form->addRow(tr("T&ime for a miss:"), missTime);
        form->addRow(tr("&First look at all cards:"), firstLook);
        form->addRow(tr("M&atched cards:"), matches);
        form->addRow(
            tied(new QCheckBox(tr("Show a cloc&k")), preferences_, &Preferences::showClock));
        form->addRow(
            tied(new QCheckBox(tr("Play &sounds")), preferences_, &Preferences::playSounds));
    }

    void fillCardsPage(QWidget* page) {
        auto* label = new QLabel(tr("Th&eme of the playing cards:"), page);
        auto* picker = createThemePicker(preferences_, page, parent());
        label->setBuddy(picker);
        columnIn(page, {label, picker,
                        tied(new QCheckBox(tr("&Names under pictures")), preferences_,
                             &Preferences::showNames)});
    }

    void fillTablePage(QWidget* page) {
        auto* table = choiceBox<TableKind>(preferences_, &Preferences::table,
                                           {{tr("Green felt"), TableKind::Felt},
                                            {tr("Light"), TableKind::Light},
                                            {tr("Dark"), TableKind::Dark},
                                            {tr("High contrast"), TableKind::HighContrast}});
        auto* form = new QFormLayout(page);
        form->addRow(tr("C&olors:"), table);
        form->addRow(
            tied(new QCheckBox(tr("Reduce &motion")), preferences_, &Preferences::reduceMotion));
    }

    void fillHandsPage(QWidget* page) {
        const auto timeBox = [this](Time Pace::*field) {
            QDoubleSpinBox* box = secondsBox(preferences_, inPace(field), 0.5);
            box->setSpecialValueText(tr("Off"));
            box->setSuffix(tr(" s"));
            return box;
        };
        auto* form = new QFormLayout(page);
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
        form->addRow(tr("One &switch: light each row and card for:"), timeBox(&Pace::scanStep));
        form->addRow(plainLabel(page, tr("Space, Enter or any click picks what is lit.")));
        form->addRow(tied(new QCheckBox(tr("T&wo switches, with no timer")), preferences_,
                          inPace(&Pace::hasTwoSwitches)));
        form->addRow(plainLabel(
            page, tr("Space or a right click moves the light, and Enter or a click picks.")));
        form->addRow(tr("Pick by resting the p&ointer for:"), timeBox(&Pace::dwell));
        form->addRow(tr("&After a pick, ignore others for:"), timeBox(&Pace::holdOff));
    }

    void fillLanguagePage(QWidget* page) {
        std::vector<std::pair<QString, QString>> choices{{tr("Same as the system"), {}}};
        for (const Language& language : languages()) {
            choices.emplace_back(language.ownName, language.code);
        }
        auto* form = new QFormLayout(page);
        form->addRow(tr("L&anguage:"), choiceBox(preferences_, &Preferences::language, choices));
        form->addRow(
            plainLabel(page, tr("A change takes effect at the next start. Languages other than "
                                "English are model-translated.")));
    }

    LivePreferences& preferences_;
};

} // namespace

QDialog* createPreferencesDialog(LivePreferences& preferences, QWidget* parent) {
    return new PreferencesDialog(preferences, parent);
}

} // namespace cardmatch
