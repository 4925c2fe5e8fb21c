#include "titles.h"

#include "daily_words.h"

#include <algorithm>

namespace cardmatch {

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
    switch (level) {
    case Level::Random:
        return tr("Random computer");
    case Level::Easy:
        return tr("Easy computer");
    case Level::Medium:
        return tr("Medium computer");
    case Level::Hard:
        return tr("Hard computer");
    case Level::Greedy:
        return tr("Greedy computer");
    case Level::Perfect:
        break;
    }
    return tr("Perfect computer");
}

std::string PlayerTitles::manner(Level level) {
    switch (level) {
    case Level::Random:
        return tr("remembers nothing");
    case Level::Easy:
        return tr("for small children");
    case Level::Medium:
        return tr("forgets often");
    case Level::Hard:
        return tr("forgets little");
    case Level::Greedy:
        return tr("never forgets");
    case Level::Perfect:
        break;
    }
    return tr("never forgets, and plans");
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

} // namespace cardmatch
