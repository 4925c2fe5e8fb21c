#include "storage_notice.h"

#include <QDir>

#include <array>

namespace cardmatch {

QString StorageNotice::text() const {
    // In the order of the kinds.
    static constexpr std::array events{
        QT_TR_NOOP("A stored file was damaged. It is kept whole as %1."),
        QT_TR_NOOP("A stored file is from a newer version of Card Match. It is kept whole as %1."),
        QT_TR_NOOP("Some games in %1 are from a newer version of Card Match. They are left as "
                   "they are."),
        QT_TR_NOOP("%1 is damaged or from a newer version, and could not be kept aside (%2). It is "
                   "left as it is."),
        QT_TR_NOOP("%1 could not be read (%2). It is left as it is."),
        QT_TR_NOOP("Could not save to %1 (%2).")};
    // In the order of what is stored.
    static constexpr std::array losses{
        QT_TR_NOOP("Your preferences are back to their defaults."),
        QT_TR_NOOP("Unfinished games that could not be read cannot be continued."),
        QT_TR_NOOP("Games that could not be read are missing from the statistics."),
        QT_TR_NOOP("That deck is missing from your library."),
        QT_TR_NOOP("People who could not be read are missing from the list. Their games are kept."),
        QT_TR_NOOP("The game and the sizes that you last chose are forgotten."),
        QT_TR_NOOP("Rounds that could not be read are missing from your progress.")};
    const QString event = tr(events.at(static_cast<int>(kind))).replace("%2", reason);
    return event.arg(QDir::toNativeSeparators(path)) + ' ' +
           (kind == Kind::Unwritable ? lossByWriting() : tr(losses.at(static_cast<int>(content))));
}

QString StorageNotice::lossByWriting() const {
    switch (content) {
    case Stored::People:
        return tr("The stored list of people is as it was.");
    case Stored::Choices:
    case Stored::Settings:
        return tr("Unless that is put right, your changes to the preferences end when you quit.");
    case Stored::FinishedGames:
        return tr("No game is lost, and saving is tried again.");
    case Stored::Deck:
        return tr("Your decks are as they were.");
    case Stored::Rounds:
        if (fallback.isEmpty()) {
            return tr("Unless that is put right, your latest rounds are lost when you quit.");
        }
        break;
    case Stored::UnfinishedGames:
        break;
    }
    return fallback.isEmpty()
               ? tr("Unless that is put right, your latest games are lost when you quit. "
                    "Statistics can export the finished ones.")
               : tr("Your latest games wait in %1 until that is put right. The system may empty "
                    "that folder, for example at a restart.")
                     .arg(QDir::toNativeSeparators(fallback));
}

} // namespace cardmatch
