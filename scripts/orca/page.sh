# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/check-orca provides root and program.
# What Orca must say on the web page.

way_in="Tab to the board"

# tab_to TEXT [KEY]
tab_to() {
    local tries
    for ((tries = 0; tries < 15; tries++)); do
        xdotool key "${2:-Tab}"
        fall_silent
        if has_said "$1"; then return; fi
    done
    fail "Tab never came to: $1"
}

has_ever_said() {
    [[ $(speech) == *"$1"* ]]
}

has_begun() {
    has_ever_said "$way_in" || has_ever_said "Focus mode"
}

# Either Orca leaves the arrows to the board, or it has read out how to get there.
enter_board() {
    wait_until "Orca neither entered the board nor said how to" has_begun
    wait_until "Orca did not name the first deal" has_ever_said "New deal."
    let_finish
    if ! has_ever_said "Focus mode"; then
        echo "Orca stayed in browse mode." >&2
        tab_to "Row 1, column 1" shift+Tab
    fi
    press Right "Row 1, column 2, face down"
    press Left "Row 1, column 1, face down"
}

# Deal 1 is SA HA CA above CK SK DA.
win_small_game() {
    turn 0
    turn 3 "No match."
    hear "Turned back."
    press k "Guesses made: 1. Matches made: 0. Pairs left: 3."
    turn 3
    turn 4 "Match. Pairs left: 2."
    turn 5
    turn 2 "Match. Pairs left: 1."
    turn 1
    turn 0 "Match. You won! You found all 3 pairs in 4 guesses."
    let_finish
    press Return "New deal. 6 cards in 2 rows. Classic. Find two cards of the same rank."
}

# open_dialog BUTTON TITLE [KEY]: the title must follow the key, since the button may bear the same words.
open_dialog() {
    tab_to "$1 push button" "${3:-Tab}"
    let_finish
    press Return "$2"
}

visit_dialogs() {
    open_dialog Settings Settings
    let_finish
    press Escape escape
    never_said "New deal"
    open_dialog "New Game" "New Game" shift+Tab
    let_finish
    press Return "New deal. 6 cards in 2 rows. Classic. Find two cards of the same rank."
    never_said "You won"
    press Right "Row 1, column 2, face down"
}

pick_in_round() {
    hear "Your name"
    let_finish
    xdotool type Ann
    press Return "New round."
    let_finish
    press Right "Row 1, column 2, "
    xdotool key space
    let_finish
    press Left "Row 1, column 1, "
    press Right "Row 1, column 2, " "Picked"
    never_said "toggle button"
}

# Orca's log names no language, so this asks the browser as Orca does.
check_languages() {
    local given pattern
    given=$(/usr/bin/python3 "$root/scripts/orca/languages.py")
    for pattern in 'name \[es\] Row .*, perro' 'name \[fr\] Row .*, chien' \
        'text (\[es\] (perro|gato|casa|sol)|\[fr\] (chien|chat|maison|soleil))'; do
        grep -qxE "$pattern" <<<"$given" || fail "The browser gives nothing like $pattern in: $given"
    done
}

check_page() {
    local options=(--deal 1 --pairs 3) decks=$HOME/.local/share/card-match/decks
    mkdir -p "$decks"
    echo '{"version": 2, "id": "words", "title": "Spanish words",
        "voices": [{"language": "es"}, {"language": "fr"}],
        "pairs": [["perro", "chien"], ["gato", "chat"], ["casa", "maison"], ["sol", "soleil"]]}' \
        >"$decks/words.json"
    "$program" share "${options[@]}" --output "$HOME/game.html" >/dev/null
    "$program" share --deck words --learn --output "$HOME/round.html" >/dev/null
    lay_out "${options[@]}"
    "open_in_$1" "$HOME/game.html"
    enter_board
    win_small_game
    visit_dialogs
    let_finish
    cp "$HOME/round.html" "$HOME/game.html"
    press F5 "Spanish words"
    pick_in_round
    check_languages
}
