# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/check-orca provides program and cards.
# What Orca must say in the window.

miss_once() {
    local other=1
    while [[ ${cards[other]:1} == "${cards[0]:1}" ]]; do other=$((other + 1)); done
    turn 0
    turn "$other" "No match."
    hear "Turned back."
    press ctrl+l "Row 1, column 1, $(name_of 0). Row 1, column $((other + 1)), $(name_of "$other"). No match."
    press ctrl+k "Guesses made: 1. Matches made: 0. Pairs left: 26."
    press ctrl+j "Row 1. Columns 1 to 13, face down."
}

match_every_pair() {
    local place rank left=26
    local -A waiting=()
    for place in "${!cards[@]}"; do
        rank=${cards[place]:1}
        if [[ -z ${waiting[$rank]:-} ]]; then
            waiting[$rank]=$place
            continue
        fi
        turn "${waiting[$rank]}"
        waiting[$rank]=''
        left=$((left - 1))
        if ((left > 0)); then
            turn "$place" "Match. Pairs left: $left."
        else
            turn "$place" "Match. You won! You found all 26 pairs in 27 guesses."
            hear "your first record"
        fi
    done
    sleep 1 # The winning message ignores Enter at first.
    press Return "New deal. 52 cards in 4 rows."
}

look_back() {
    press ctrl+e "Review" "Before the first guess"
    only_says Right "Guess 1 of 27, first card"
    only_says Right "Guess 1 of 27, second card"
    press Escape "Row 1, column 1"
    press ctrl+i "Statistics"
    press alt+h "Chart"
    xdotool key Tab
    press Tab "Deal 1, Guesses 27"
    press Escape "Row 1, column 1"
}

visit_controls() {
    press Tab "Hint"
    press Tab "Pause"
    press Tab "Reset"
    press Tab "Quit"
    press Escape "Row 1, column 1, face down"
    press F1 "How to Play" "Rules"
    press Down "Turn one card"
    press Tab "Keys"
    press Down "Turn the card"
    press Escape "Row 1, column 1"
    press ctrl+g "New Game" "Classic"
    press Right "Pinochle"
    press Tab "Pairs" "24"
    press Left "18"
    press Tab "Face up"
    press Tab "Players" "1"
    press Right "2"
    press Tab "Player 1" "Person"
    press alt+o "Deal number"
    press Escape "Row 1, column 1"
    press ctrl+b "Library" "Animals"
    press Right "Fruit"
    press Escape "Row 1, column 1"
    press ctrl+comma "Preferences"
    press alt+m "A miss turns back" "When the time is up"
    press Tab "Time for a miss"
    press Tab "First look at all cards"
    press Tab "Matched cards" "Follow the game"
    press Tab "Show a clock"
    press Escape "Row 1, column 1"
}

check_window() {
    lay_out --deal 1
    start "$program" --deal 1
    hear "New deal. 52 cards in 4 rows."
    visit_controls
    miss_once
    match_every_pair
    look_back
}
