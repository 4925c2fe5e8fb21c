#pragma once

#include "deck_folders.h"
#include "game_clock.h"
#include "setup.h"

#include <QJsonObject>

namespace cardmatch {

/// What someone wants to share. Whatever is left out, the page chooses.
struct PageRequest {
    /// A deck is shared alone. A game comes with the other games and the shipped decks.
    CardSource source;
    std::optional<int> pairs;
    std::optional<DealNumber> deal;
    std::vector<Player> players;
    std::optional<Time> missTime;
    bool isSimple = false;
    bool isHomework = false;  ///< Its deck must be isLearnable().
    bool isInPackage = false; ///< It reports to a school's platform, by SCORM.

    DeckFolders folders;
    QString staging; ///< That of a draft, or empty.
};

/// The content of a picture that comes with the program. Empty if none has this name.
[[nodiscard]] QByteArray shippedPicture(const QString& name, const DeckFolders& folders);

struct PageDeck {
    Deck deck;
    bool shipped = false; ///< Then it is in English, and the page translates it.
};

/// The cards that a page holds, and how it starts.
class PageContent {
public:
    explicit PageContent(PageRequest request);

    [[nodiscard]] bool offersGames() const { return request_.source.deck() == nullptr; }

    /// The names of the pictures that come with the program, and stay vectors.
    [[nodiscard]] const QStringList& drawings() const { return drawings_; }

    /// The names of all others, which are someone's own.
    [[nodiscard]] const QStringList& photos() const { return photos_; }

    [[nodiscard]] const QStringList& sounds() const { return sounds_; }

    /// "offersGames", "start", "decks", and their hash as "id", under which the page saves.
    [[nodiscard]] QJsonObject json() const;

private:
    [[nodiscard]] QString id() const;

    PageRequest request_;
    std::vector<PageDeck> decks_;
    QStringList drawings_;
    QStringList photos_;
    QStringList sounds_;
};

} // namespace cardmatch
