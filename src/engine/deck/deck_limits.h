#pragma once

namespace cardmatch {

inline constexpr long long mebibyte = 1 << 20;

// Of a deck's prepared files. They are the same for making a deck, saving it as a file and opening
// that, so that every deck can travel.
inline constexpr int mostPictures = 5'000;
inline constexpr int longestPreparedSide = 1280;
inline constexpr long long mostPreparedBytes = 8 * mebibyte;

/// Room for Pace::longestSound as a WAV file in stereo at 48 kHz.
inline constexpr long long mostBytesOfSound = 6'000'000;
inline constexpr int mostSoundsInDeck = 10'000;
inline constexpr long long mostSoundBytesInDeck = 500'000'000;

} // namespace cardmatch
