# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/check-orca provides program.
# Starts Orca on a private X server, presses keys, and waits for words in Orca's log.

log=$ORCA_SCRATCH/orca.log
children=()
lines_heard=0
finished=0
steps=0

finish() {
    speech
    kill -KILL "${children[@]:1}" 2>/dev/null || true
    kill "${children[0]}"
    wait 2>/dev/null
}
trap finish EXIT

start() {
    "$@" >>"$ORCA_SCRATCH/noise" 2>&1 &
    children+=($!)
    disown
}

# wait_until COMPLAINT COMMAND...
wait_until() {
    local deadline=$((SECONDS + 40))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "$1"
        sleep 0.05
    done
}

speech() {
    sed -nE "s/.* - SPEECH OUTPUT: '(.*)' *(voice=[a-z]*)? *(\{.*\}|None)?$/\1/p" "$log"
}

has_said() {
    local line
    line=$(speech | tail -n "+$((lines_heard + 1))" | grep -nF -- "$1" | sed -n '1s/:.*//p')
    [[ -n $line ]] && lines_heard=$((lines_heard + line))
}

# hear TEXT...: Orca must say these, in order, after whatever was last heard.
hear() {
    local text
    for text in "$@"; do
        wait_until "Orca did not say: $text" has_said "$text"
        steps=$((steps + 1))
    done
}

# press KEY TEXT...
press() {
    xdotool key "$1"
    hear "${@:2}"
}

# Orca logs all its work, so it has no more to say once its log stands still.
fall_silent() {
    local size=0
    until ((size == $(wc -c <"$log"))); do
        size=$(wc -c <"$log")
        sleep 0.7
    done
}

# What Orca has said so far no longer counts.
let_finish() {
    fall_silent
    lines_heard=$(speech | wc -l)
    finished=$lines_heard
}

# never_said TEXT: not since the last `let_finish`.
never_said() {
    sleep 2 # It would come late.
    if speech | tail -n "+$((finished + 1))" | grep -F -- "$1"; then fail "Orca said: $1"; fi
    steps=$((steps + 1))
}

# only_says KEY TEXT: Orca says this one thing for a key, and nothing before it.
only_says() {
    sleep 1 # Whatever it was saying before.
    lines_heard=$(speech | wc -l)
    local before=$lines_heard
    press "$1" "$2"
    ((lines_heard == before + 1)) || fail "Orca said other things before: $2"
}

no_orca_runs() {
    ! pgrep -u "$EUID" -x orca >/dev/null
}

start_desktop() {
    start Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$ORCA_SCRATCH/display"
    wait_until "Xvfb did not start" test -s "$ORCA_SCRATCH/display"
    DISPLAY=:$(<"$ORCA_SCRATCH/display")
    export DISPLAY
    start openbox --sm-disable
    # Orca would otherwise keep the end of its log in a buffer.
    mkdir -p "$HOME/.local/share/orca"
    printf '%s\n' 'import orca.debug' 'orca.debug.debugFile.reconfigure(line_buffering=True)' \
        >"$HOME/.local/share/orca/orca-customizations.py"
    touch "$log"
    wait_until "The Orca of the part before has not ended" no_orca_runs
    start orca --debug-file "$log"
    hear "Screen reader on"
}

declare -A rank_names=([2]=two [3]=three [4]=four [5]=five [6]=six [7]=seven [8]=eight [9]=nine
    [T]=ten [J]=jack [Q]=queen [K]=king [A]=ace)
declare -A suit_names=([C]=clubs [D]=diamonds [H]=hearts [S]=spades)

# lay_out OPTION...: learns the cards of a deal, whose first has the focus.
lay_out() {
    local rows
    rows=$("$program" deal "$@")
    read -ra cards < <(xargs <<<"$rows")
    columns=$(head -n 1 <<<"$rows" | wc -w)
    focus=0
}

name_of() {
    echo "${rank_names[${cards[$1]:1}]} of ${suit_names[${cards[$1]:0:1}]}"
}

# turn PLACE [WHAT_FOLLOWS_ITS_NAME]: walks there with the arrows, and turns the card.
turn() {
    local key
    while ((focus != $1)); do
        if ((focus / columns != $1 / columns)); then
            if ((focus < $1)); then key=Down focus=$((focus + columns)); else key=Up focus=$((focus - columns)); fi
        else
            if ((focus < $1)); then key=Right focus=$((focus + 1)); else key=Left focus=$((focus - 1)); fi
        fi
        press "$key" "Row $((focus / columns + 1)), column $((focus % columns + 1)), "
    done
    press space "$(name_of "$1").${2:+ $2}"
}
