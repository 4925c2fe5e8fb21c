#pragma once

#include "lesson.h"

namespace cardmatch {

/// What mail services commonly accept.
inline constexpr long long mostPageBytes = 25'000'000;

/// A photo is shrunk to a size for a tablet. Fifty fit in 10 MB as Base64, with the rest of a page.
inline constexpr int longestPagePhotoSide = 800;
inline constexpr long long mostPagePhotoBytes = 140'000;

/// What someone wants to share. Whatever is left out, the page chooses.
struct PageOptions {
    /// A deck is shared alone. A game comes with the other games and the shipped decks.
    CardSource source;
    std::optional<int> pairs;
    std::optional<DealNumber> deal;
    std::vector<Player> players;
    std::optional<Time> missTime;
    std::optional<Time> scanStep;
    bool hasTwoSwitches = false;
    bool isFaceUp = false;
    bool isTeam = false;
    bool isSimple = false;
    bool isHomework = false;  ///< Its deck must be isLearnable().
    bool isInPackage = false; ///< It reports to a school's platform, by SCORM.

    // Of homework.
    static constexpr int longestMessage = 300; ///< In characters.
    std::string message;
    std::optional<LocalDay> due;
    int newPerDay = Lesson::usualNewPerDay;

    /// All but the source's cards, as a page's "start".
    [[nodiscard]] std::string text() const;

    /// What makes no sense for this source is left out.
    [[nodiscard]] static PageOptions parse(std::string_view text, const CardSource& source);

    /// A package of words is homework, unless it is for certain players or lies face up.
    void putInPackage();
    /// How many packages it takes, since a platform keeps the progress of only mostDigestWords.
    [[nodiscard]] int parts() const;
    /// One of those, counted from 1. They are of one size.
    [[nodiscard]] CardSource part(int number) const;
};

/// A deck that comes with the program. It travels in English, and the page translates it.
struct ShippedDeck {
    Deck english;
    Deck translated; ///< As the one who shares it sees it.
};

/// The cards that a page holds, and how it starts.
class PageContent {
public:
    /// `isDrawing` says whether the deck's picture of that name is one that comes with the program.
    PageContent(PageOptions options, const std::vector<ShippedDeck>& shipped,
                const std::function<bool(const std::string& picture)>& isDrawing);

    [[nodiscard]] bool offersGames() const { return options_.source.deck() == nullptr; }

    /// Whether it is the whole app, which makes decks too.
    [[nodiscard]] bool isApp() const { return offersGames() && !options_.isInPackage; }
    [[nodiscard]] bool isShipped() const { return isShipped_; }
    [[nodiscard]] std::string title() const;

    /// The pictures that come with the program, which stay vectors, and all the others.
    [[nodiscard]] const std::vector<std::string>& drawings() const { return drawings_; }
    [[nodiscard]] const std::vector<std::string>& photos() const { return photos_; }
    [[nodiscard]] const std::vector<std::string>& sounds() const { return sounds_; }

    /// The idOfHash() of this text's SHA-256 is the page's id. That names the page's saves, so the
    /// text is made only of what no release changes.
    [[nodiscard]] std::string textToHash() const;

    /// An object with "id", "offersGames", "start" and "decks".
    [[nodiscard]] std::string json(const std::string& id) const;

private:
    PageOptions options_;
    std::vector<Deck> decks_;
    bool isShipped_ = true;
    std::vector<std::string> drawings_;
    std::vector<std::string> photos_;
    std::vector<std::string> sounds_;
};

} // namespace cardmatch
