#pragma once

#include "book_pages.h"
#include "inbox.h"

namespace cardmatch {

/// What is left to the front end after an action.
struct BookOutcome {
    std::optional<BookPlace> place; ///< To show next. Without it, the page stays.
    bool isChanged = false;         ///< The book is to be stored.
    Texts messages;
    std::string fileName; ///< To save `file` under, unless it is empty.
    std::string file;
    std::optional<Deck> deck; ///< To keep and play.
};

/// Carries out what a teacher asks of the class book.
struct BookActions {
    ClassBook& book;
    LocalDay today;
    DeckFinder findDeck;

    /// With an answer for each of the action's fields.
    BookOutcome perform(BookAction::Kind kind, const BookPlace& place, Texts answers);
    BookOutcome receive(Inbox inbox);

    /// Why the book that is stored cannot be used.
    [[nodiscard]] static std::string unreadable(bool isNewer);

private:
    CARD_MATCH_TR_FUNCTIONS(cardmatch::BookActions)

    BookOutcome editClass(const std::string& formerName, const Texts& answers);
    BookOutcome remove(const BookPlace& place);
    [[nodiscard]] BookOutcome marks(const BookPlace& place) const;
    [[nodiscard]] BookOutcome hardestWords(const Homework& entry) const;
};

} // namespace cardmatch
