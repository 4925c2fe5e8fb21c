#!/usr/bin/env bash
# Usage: program_test.sh CMAKE BUILD_FOLDER
# Installs the program and uses it on a private X server, with a real pointer and keyboard.
set -euo pipefail
cmake=$1
build=$2
scratch=$(mktemp -d -t 'card match.XXXXXX')
server=''
program=''

clean_up() {
    kill ${program:+"$program"} ${server:+"$server"} 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# wait_until CONDITION
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$1"; do
        ((SECONDS < deadline)) || fail "Gave up waiting until $1"
        sleep 0.1
    done
}

server_is_ready() {
    [[ -s $scratch/display ]]
}

program_has_ended() {
    ! kill -0 "$program" 2>/dev/null
}

window_is_shown() {
    ! program_has_ended || fail "The program ended before it showed a window"
    window=$(xdotool search --onlyvisible --limit 1 --class card-match)
}

# Xvfb keeps its pixels in this file.
screen=$scratch/Xvfb_screen0

# differs_from PICTURE BYTES
differs_from() {
    (($(cmp -l "$screen" "$1" | head -n "$2" | wc -l) == $2))
}

board_is_drawn_and_still() {
    differs_from "$scratch/blank" 500000 || return 1
    cmp -s "$screen" "$scratch/before" && return 0
    cp "$screen" "$scratch/before"
    return 1
}

# About half a card: more than a focus ring or a pointer could account for.
a_card_has_turned() {
    differs_from "$scratch/before" 15000
}

sound_is_loaded() {
    grep -q libQt6Multimedia "/proc/$program/maps"
}

a_dialog_is_shown() {
    window_is_shown && (($(xdotool search --onlyvisible --class card-match | wc -l) > 1))
}

# start_program ARGUMENT...
start_program() {
    env -i DISPLAY="$DISPLAY" HOME="$scratch/home" XDG_RUNTIME_DIR="$scratch/run" LANG=C.UTF-8 \
        ASAN_OPTIONS="${ASAN_OPTIONS:-}" LSAN_OPTIONS="${LSAN_OPTIONS:-}" QT_QPA_PLATFORM=xcb \
        DBUS_SESSION_BUS_ADDRESS=disabled: PULSE_SERVER=unix:/nonexistent \
        "$scratch/prefix/bin/card-match" "$@" &
    program=$!
}

"$cmake" --install "$build" --prefix "$scratch/prefix"

status=0
complaint=$(env -i LANG=C.UTF-8 "$scratch/prefix/bin/card-match" 2>&1) || status=$?
[[ $status == 1 && $complaint == "card-match: there is no display"* ]] ||
    fail "With no display it ended with status $status and said: $complaint"

Xvfb -displayfd 3 -screen 0 1600x900x24 -fbdir "$scratch" -nolisten tcp -noreset 3>"$scratch/display" &
server=$!
wait_until server_is_ready
DISPLAY=:$(<"$scratch/display")
export DISPLAY
xdotool mousemove 0 0
cp "$screen" "$scratch/blank"

mkdir -m 700 "$scratch/home" "$scratch/run"
start_program --deal 1
wait_until window_is_shown
# There is no window manager to give it the keyboard.
xdotool windowfocus --sync "$window"
wait_until board_is_drawn_and_still
! sound_is_loaded || fail "Qt Multimedia was loaded before the first sound"
! grep -q card-match-formats "/proc/$program/maps" || fail "The start loaded the formats plugin"

# The middle card of the second row. The pointer then leaves, so that hovering counts for nothing.
IFS=x read -r width height < <(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p')
xdotool mousemove --window "$window" $((width / 2)) $((height * 42 / 100)) click 1 mousemove 0 0
wait_until a_card_has_turned
wait_until sound_is_loaded

xdotool key ctrl+q
wait_until program_has_ended
status=0
wait "$program" || status=$?
program=''
((status == 0)) || fail "Ctrl+Q ended the program with status $status"

"$scratch/prefix/bin/card-match" check "$(dirname "$0")/../files/sounds/fixtures/tone.mp3" ||
    fail "The installed program could not use its formats plugin"

printf 'dog,perro\ncat,gato\n' >"$scratch/pets.csv"
start_program "$scratch/pets.csv"
wait_until a_dialog_is_shown
