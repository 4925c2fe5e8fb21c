#pragma once

/// \file
/// The Pinochle game, for a front end of your own: 48 cards in rows 0-3 and columns 0-11.
///
/// The functions share one board, which is already shuffled at the first call; use them from one
/// thread at a time. A place off the board throws std::out_of_range. A call that throws changes
/// nothing.

/// Writes the card at a place, matched or not, as three chars: its suit (C D H S), its rank
/// (9 T J Q K A) and a NUL. Throws std::invalid_argument if cardString is null.
void getCard(int row, int column, char cardString[]); // NOLINT(modernize-avoid-c-arrays)

/// Deals the cards in a fair random order, different in each run, and clears all matches.
void shuffleCards();

/// Marks both places as matched if their cards agree in suit and rank. The same place twice, a
/// miss, or a card that is already matched changes nothing.
void matchTwoCards(int row1, int column1, int row2, int column2);

/// Whether the card at this place has been matched.
bool isCardMatched(int row, int column);

/// Whether all 48 cards have been matched.
bool isGameOver();
