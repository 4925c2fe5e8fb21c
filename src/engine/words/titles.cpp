#include "titles.h"

#include "stored_form.h"

#include <algorithm>

namespace cardmatch {
namespace {

/// A square for each guess. They differ in lightness as well as in hue.
std::string squaresOf(const Record& record) {
    constexpr int squaresInLine = 10;
    const auto keyOf = [&](int flip) { return record.deal.cards[record.flips[flip].place].key; };
    std::string squares;
    for (int guess = 0; guess < record.guesses(); ++guess) {
        squares += guess > 0 && guess % squaresInLine == 0 ? "\n" : "";
        squares += keyOf(2 * guess) == keyOf(2 * guess + 1) ? "🟩" : "⬜";
    }
    return squares;
}

} // namespace

std::string GameTitles::title(const Rules& rules) {
    if (rules.name == "pinochle") {
        return tr("Pinochle");
    }
    if (rules.name == "color") {
        return tr("Color");
    }
    if (rules.name == "double") {
        return tr("Double Deck");
    }
    return tr("Classic");
}

std::string GameTitles::title(const Board& board) {
    const Rules* rules = findRules(board.gameName);
    return rules ? title(*rules) : board.deckTitle;
}

std::string GameTitles::board(const Board& board) {
    return board.isUsualSize ? title(board)
                             : filled(tr("%1, %n pairs", nullptr, board.pairs), {title(board)});
}

std::string GameTitles::game(const Setup& setup) {
    if (setup.isRound) {
        return filled(tr("Learning %1"), {setup.source.title()});
    }
    const std::optional<Day> day = dayOf(setup);
    return day ? DailyWords::title(*day) : board(setup.board());
}

std::string GameTitles::saved(const Record& record) {
    const Setup& setup = record.setup;
    std::string title = game(setup);
    if (!setup.isSolo()) {
        title = filled(tr("%1 (%2)"), {title, joined(PlayerTitles::names(setup.players), ", ")});
    }
    return filled(tr("%1, after guess %2"), {title, std::to_string(record.guesses())});
}

std::string GameTitles::time(Time length) {
    const std::chrono::hh_mm_ss parts(length);
    const auto twoDigits = [](auto part) {
        return std::to_string(part.count() / 10) + std::to_string(part.count() % 10);
    };
    const std::string lead = parts.hours().count() > 0 ? std::to_string(parts.hours().count()) +
                                                             ':' + twoDigits(parts.minutes())
                                                       : std::to_string(parts.minutes().count());
    return lead + ':' + twoDigits(parts.seconds());
}

std::string GameTitles::goal(const CardSource& source) {
    if (source.deck()) {
        return tr("Find two cards that belong together.");
    }
    switch (source.rules()->matchBy) {
    case MatchBy::RankAndSuit:
        return tr("Find two cards of the same rank and suit.");
    case MatchBy::RankAndColor:
        return tr("Find two cards of the same rank and color.");
    case MatchBy::Rank:
        break;
    }
    return tr("Find two cards of the same rank.");
}

Texts PlayerTitles::names(std::span<const Player> players) {
    Texts plain;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        plain.push_back(name(players[seat], seat));
    }
    Texts distinct = plain;
    for (Seat seat = 0; seat < std::ssize(plain); ++seat) {
        if (std::ranges::count(plain, plain[seat]) > 1) {
            //: A name that two players share, then the number of the seat.
            distinct[seat] = filled(tr("%1 %2"), {plain[seat], std::to_string(seat + 1)});
        }
    }
    return distinct;
}

std::string PlayerTitles::unnamed(Seat seat) {
    return filled(tr("Player %1"), {std::to_string(seat + 1)});
}

std::string PlayerTitles::computer(Level level) {
    static constexpr std::array names{
        CARD_MATCH_TR_NOOP("Random computer"), CARD_MATCH_TR_NOOP("Easy computer"),
        CARD_MATCH_TR_NOOP("Medium computer"), CARD_MATCH_TR_NOOP("Hard computer"),
        CARD_MATCH_TR_NOOP("Greedy computer"), CARD_MATCH_TR_NOOP("Perfect computer")};
    return tr(names.at(static_cast<int>(level)));
}

std::string PlayerTitles::manner(Level level) {
    static constexpr std::array manners{
        CARD_MATCH_TR_NOOP("remembers nothing"), CARD_MATCH_TR_NOOP("for small children"),
        CARD_MATCH_TR_NOOP("forgets often"),     CARD_MATCH_TR_NOOP("forgets little"),
        CARD_MATCH_TR_NOOP("never forgets"),     CARD_MATCH_TR_NOOP("never forgets, and plans")};
    return tr(manners.at(static_cast<int>(level)));
}

std::string PlayerTitles::color(Color color) {
    static constexpr std::array names{CARD_MATCH_TR_NOOP("Blue"),   CARD_MATCH_TR_NOOP("Red"),
                                      CARD_MATCH_TR_NOOP("Green"),  CARD_MATCH_TR_NOOP("Orange"),
                                      CARD_MATCH_TR_NOOP("Purple"), CARD_MATCH_TR_NOOP("Teal"),
                                      CARD_MATCH_TR_NOOP("Pink"),   CARD_MATCH_TR_NOOP("Brown")};
    return tr(names.at(static_cast<int>(color)));
}

std::string PlayerTitles::score(const std::string& name, int pairs) {
    return filled(tr("%1: %n pair(s)", nullptr, pairs), {name});
}

std::string PlayerTitles::name(const Player& player, Seat seat) {
    if (player.computer) {
        return computer(*player.computer);
    }
    return player.name.find_first_not_of(' ') == std::string::npos ? unnamed(seat) : player.name;
}

std::string DailyWords::title(Day day) {
    //: %1 is a date, such as 2027-01-31.
    return filled(tr("Deal of the day %1"), {isoDay(day)});
}

std::string DailyWords::streak(int days) {
    return tr("Streak: %n day(s).", nullptr, days);
}

std::string DailyWords::result(const Record& record, int days) {
    const std::string figures =
        joined({tr("%n guesses.", nullptr, record.guesses()), record.helped ? tr("With help.") : "",
                record.repeated ? tr("A replay.") : "", days > 0 ? streak(days) : ""});
    return joined({"Card Match · " + title(*dayOf(record.setup)), figures, squaresOf(record)},
                  "\n");
}

} // namespace cardmatch
