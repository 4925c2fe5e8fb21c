#include "game.h"

#include <algorithm>
#include <cassert>

namespace cardmatch {

Game::Game(Deal deal, Seating seating, bool isFaceUp)
    : deal_(std::move(deal)), table_(deal_.grid, seating) {
    assert(std::ssize(deal_.cards) == deal_.grid.places() && deal_.cards.size() % 2 == 0);
    assert(seating.starter >= 0 && seating.starter < seating.seats);
    table_.found.reserve(table_.pairs());
    table_.cardsOfKey.resize(std::ranges::max(deal_.cards, {}, &Card::key).key + 1);
    for (const Card card : deal_.cards) {
        ++table_.cardsOfKey[card.key];
    }
    table_.isFaceUp = isFaceUp || table_.grid.hasHalves();
    for (Place place = 0; place < table_.grid.places(); ++place) {
        table_.spots[place] = atRest(place);
    }
}

Spot Game::atRest(Place place) const {
    return table_.isFaceUp ? Spot{Status::Waiting, deal_.cards[place]} : Spot{};
}

bool Game::replacesFirst(Place place) const {
    const Grid& grid = table_.grid;
    return first_ && grid.hasHalves() && grid.isInLowerHalf(*first_) == grid.isInLowerHalf(place);
}

Events Game::putBack() {
    const auto first = std::exchange(first_, std::nullopt);
    if (!first) {
        return {};
    }
    table_.spots[*first] = atRest(*first);
    return {TurnedBack{{*first, *first}}};
}

void Game::setBacksDiffer(bool differ) {
    table_.hasSecondBack.clear();
    for (Place place = 0; differ && place < table_.grid.places(); ++place) {
        table_.hasSecondBack.push_back(deal_.cards[place].face % 2 == 1);
    }
}

bool Game::canFlip(Place place) const {
    return !miss_ && table_.canBePicked(place);
}

Events Game::flip(Place place) {
    if (!canFlip(place)) {
        return {};
    }
    if (replacesFirst(place)) {
        putBack();
    }
    table_.spots[place] = {Status::Open, deal_.cards[place]};
    Events events{Turned{place, deal_.cards[place], table_.turn}};
    if (const auto first = std::exchange(first_, std::nullopt)) {
        settle({*first, place}, events);
    } else {
        first_ = place;
    }
    return events;
}

void Game::settle(Guess guess, Events& events) {
    ++table_.guesses;
    if (deal_.cards[guess.first].key != deal_.cards[guess.second].key) {
        miss_ = guess;
        missHoldsTurn_ = true;
        events.emplace_back(Missed{guess});
        return;
    }
    table_.spots[guess.first].status = table_.spots[guess.second].status = Status::Matched;
    ++table_.matches;
    ++table_.pairsWon[table_.turn];
    table_.found.push_back({guess, table_.turn});
    assert(table_.matches <= table_.guesses && table_.matches <= table_.pairs());
    events.emplace_back(Matched{guess, table_.turn});
    if (table_.isOver()) {
        events.emplace_back(Finished{guess});
    } else if (!table_.seating.matchEarnsTurn) {
        passTurn(events);
    }
}

void Game::passTurn(Events& events) {
    if (table_.seating.seats > 1) {
        table_.turn = (table_.turn + 1) % table_.seating.seats;
        events.emplace_back(TurnPassed{table_.turn});
    }
}

Events Game::endTurn() {
    Events events;
    if (std::exchange(missHoldsTurn_, false)) {
        passTurn(events);
    }
    return events;
}

Events Game::turnBack() {
    const auto miss = std::exchange(miss_, std::nullopt);
    if (!miss) {
        return {};
    }
    for (const Place place : {miss->first, miss->second}) {
        table_.spots[place] = atRest(place);
    }
    Events events{TurnedBack{*miss}};
    append(events, endTurn());
    return events;
}

void Game::bringBack() {
    for (Place place = 0; place < table_.grid.places(); ++place) {
        if (table_.spots[place].status == Status::Empty) {
            table_.spots[place] = {Status::Matched, deal_.cards[place]};
        }
    }
}

Events Game::remove(Guess pair) {
    for (const Place place : {pair.first, pair.second}) {
        assert(table_.spots[place].status == Status::Matched);
        table_.spots[place] = {Status::Empty, std::nullopt};
    }
    return {Removed{pair}};
}

void Game::showAll() {
    assert(table_.guesses == 0 && !first_);
    showsAll_ = true;
    for (Place place = 0; place < table_.grid.places(); ++place) {
        table_.spots[place] = {Status::Open, deal_.cards[place]};
    }
}

Events Game::hideAll() {
    assert(showsAll_);
    showsAll_ = false;
    table_.spots.assign(table_.spots.size(), Spot{});
    return {AllHidden{}};
}

} // namespace cardmatch
