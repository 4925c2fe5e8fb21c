#!/usr/bin/env bash
# Usage: library_test.sh CMAKE SOURCE_FOLDER
# Installs the library with Qt out of reach, builds the example against it, and plays the example.
set -euo pipefail
cmake=$1
source_folder=$2
scratch=$(mktemp -d -t 'card match.XXXXXX')
trap 'rm -rf "$scratch"' EXIT
game=$scratch/example/terminal-game

fail() {
    echo "$*" >&2
    exit 1
}

build() {
    "$cmake" -S "$source_folder" -B "$scratch/library" --no-warn-unused-cli -DCARD_MATCH_GUI=OFF \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_UNITY_BUILD=ON
    "$cmake" --build "$scratch/library"
    "$cmake" --install "$scratch/library" --prefix "$scratch/prefix"
    rm -r "$scratch/library"
    "$cmake" -S "$source_folder/examples" -B "$scratch/example" -DCMAKE_PREFIX_PATH="$scratch/prefix"
    "$cmake" --build "$scratch/example"
}

check_headers() {
    local header
    for header in cs215pgm3.h playing_card.h card_deck.h; do
        "${CXX:-c++}" -std=c++20 -fsyntax-only -I "$scratch/prefix/include/card-match" -x c++ - \
            <<<"#include <$header>"
    done
}

check_bad_input() {
    local output
    output=$(printf '%s\n' '' x '0 1' '5 1' '1 13' '1 2 3' '99999999999 1' '1,1' '1 1' | "$game")
    [[ $(grep -c 'card: Type a row' <<<"$output") == 7 ]] || fail "Bad input was played: $output"
    [[ $output == *'already face up'*Goodbye. ]] || fail "The game did not end politely: $output"
}

# await PATTERN: reads the game's output up to a line that matches, and leaves it in BASH_REMATCH.
await() {
    local line
    while read -r -t 60 line <&4; do
        [[ ! $line =~ $1 ]] || return 0
    done
    fail "The game never said: $1"
}

turn() {
    echo "$1" >&3
    await 'You turned (..)'
}

# Looks at every card once, then plays the pairs that are left. Sets $layout to the cards it saw.
play_to_the_end() {
    local -A seen=()
    local pairs=() guesses=24 previous='' position code pair
    layout=''
    "$game" <"$scratch/in" >"$scratch/out" &
    exec 3>"$scratch/in" 4<"$scratch/out"
    for position in {1..4},{1..12}; do
        turn "$position"
        code=${BASH_REMATCH[1]}
        layout+=$code
        if [[ -z ${seen[$code]:-} ]]; then
            seen[$code]=$position
        elif [[ $code != "$previous" ]] || ((${position#*,} % 2 == 1)); then
            pairs+=("${seen[$code]} $position")
        fi
        previous=$code
    done
    for pair in "${pairs[@]}"; do
        turn "${pair% *}"
        turn "${pair#* }"
    done
    await "You won in $((guesses + ${#pairs[@]})) guesses"
    wait $!
    exec 3>&- 4<&-
}

build
check_headers
check_bad_input
mkfifo "$scratch/in" "$scratch/out"
play_to_the_end
first_layout=$layout
play_to_the_end
[[ $layout != "$first_layout" ]] || fail "Two runs dealt the same cards: $layout"
