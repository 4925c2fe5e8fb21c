#!/usr/bin/env bash
# Usage: file_type_test.sh CMAKE BUILD_FOLDER
# Installs the program, and opens a deck file as a file manager would.
set -euo pipefail
cmake=$1
build=$2
scratch=$(mktemp -d -t 'card match.XXXXXX')
trap 'rm -rf "$scratch"' EXIT
share=$scratch/prefix/share

fail() {
    echo "$*" >&2
    exit 1
}

on_desktop() {
    env -i HOME="$scratch" PATH="$scratch/prefix/bin:$PATH" LANG=C.UTF-8 GIO_USE_VFS=local \
        DBUS_SESSION_BUS_ADDRESS=disabled: XDG_DATA_DIRS="$share:/usr/share" "$@"
}

type_of() {
    on_desktop gio info --attributes standard::content-type "$1" | sed -n 's/.*content-type: //p'
}

"$cmake" --install "$build" --component game --prefix "$scratch/prefix"
on_desktop update-mime-database "$share/mime"
on_desktop update-desktop-database "$share/applications"

cd "$scratch"
deck="$scratch/my pets.cmdeck"
echo '{}' >deck.json
"$cmake" -E tar cf "$deck" --format=zip deck.json
cp "$deck" other.zip
[[ $(type_of "$deck") == application/x-card-match-deck ]] || fail "A deck is $(type_of "$deck")"
[[ $(type_of other.zip) == application/zip ]] || fail "Another zip is $(type_of other.zip)"
echo '[card-match-result]' >ann.cmresult
[[ $(type_of ann.cmresult) == application/x-card-match-result ]] || fail "A result is $(type_of ann.cmresult)"

# A stand-in for the program prints what it is given.
printf '#!/bin/sh\nprintf "[%%s]" "$@"\n' >prefix/bin/card-match
given=$(on_desktop gio open "$deck")
[[ $given == "[$deck]" ]] || fail "Opening the deck gave the program: $given"
