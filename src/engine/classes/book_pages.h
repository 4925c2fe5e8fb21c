#pragma once

#include "class_table.h"

namespace cardmatch {

/// One page of the class book.
struct BookPlace {
    enum class Kind { Contents, Classes, Class, Homework, Words, Pupil };

    Kind kind = Kind::Contents;
    std::string homework; ///< Its id. With it, a pupil's page has their words.
    std::string pupil;
    std::string className;
};

/// A button of a page.
struct BookAction {
    enum class Kind { Go, EditClass, Assign, Rename, Join, Remove, Marks, Table, Hardest, Save };

    /// With no choices it takes text.
    struct Field {
        std::string label;
        std::string value;
        bool hasLines = false;
        std::vector<std::pair<std::string, std::string>> choices; ///< Each value and its label.
    };

    Kind kind = Kind::Go;
    std::string label;
    BookPlace place;      ///< Where it leads, or what it is about.
    std::string question; ///< Unless it is empty, it is asked first, with the fields.
    std::string confirm;  ///< The button that answers it.
    std::vector<Field> fields;
};

/// All that a front end shows of the class book: a table with some words and buttons.
struct BookPage {
    struct Row {
        Texts cells;
        std::optional<BookPlace> opens;
        bool standsOut = false; ///< Someone or something is missing.
    };

    std::string title;
    std::string summary;
    Texts headings;
    std::vector<Row> rows;
    std::vector<BookAction> actions;
    std::optional<BookPlace> back;
};

struct BookPages {
    const ClassBook& book;
    LocalDay today;
    DeckFinder findDeck;

    /// The contents, if what that place was about is gone.
    [[nodiscard]] BookPage at(const BookPlace& place) const;
    [[nodiscard]] bool has(const BookPlace& place) const;

    [[nodiscard]] std::vector<const Homework*> homeworkOf(const std::string& className) const;

private:
    CARD_MATCH_TR_FUNCTIONS(cardmatch::BookPages)

    [[nodiscard]] BookPage contents() const;
    [[nodiscard]] BookPage classes() const;
    [[nodiscard]] BookPage classPage(const BookPlace& place) const;
    [[nodiscard]] BookPage homeworkPage(const BookPlace& place, const Homework& entry) const;
    [[nodiscard]] BookPage wordsPage(const BookPlace& place, const Homework& entry) const;
    [[nodiscard]] BookPage pupilPage(const BookPlace& place, const Pupil& pupil) const;

    [[nodiscard]] BookAction editing(const std::string& className) const;
    [[nodiscard]] BookAction joining(const BookPlace& place, const Pupil& pupil) const;
    [[nodiscard]] static BookAction removing(const BookPlace& place, const std::string& question);
    [[nodiscard]] static BookPage::Row rowOf(std::string first, const Homework& entry,
                                             const Pupil& pupil);
    [[nodiscard]] static std::string share(std::size_t part, std::size_t whole);
};

} // namespace cardmatch
