#!/usr/bin/env bash
# Fails if the source has a text that some catalog does not translate.
set -euo pipefail
root=$(dirname "${BASH_SOURCE[0]}")/../../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp "$root"/data/languages/*.ts "$scratch"
bash "$root/scripts/update-translations" "$scratch"
if grep -B 2 'type="unfinished"' "$scratch"/*.ts; then
    echo "Run scripts/update-translations, and translate the texts above." >&2
    exit 1
fi
