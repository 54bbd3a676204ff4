#!/usr/bin/env bash
# Usage: readme-pictures.sh BUILD [FOLDER]
# Has the game make the README's animation and three screenshots, in docs/pictures unless told
# otherwise. Needs `make test` to have built BUILD, and ImageMagick: install-packages.sh sheet.
set -euo pipefail
(($# >= 1)) || { sed -n '2s/^# //p' "$0" >&2 && exit 2; }
photographer=$1/tests/photographer folder=${2-$(dirname "$0")/../docs/pictures}
most_bytes=4000000
fail() { echo "readme-pictures.sh: $1" >&2 && exit 1; }
[[ -x $photographer ]] || fail "there is no $photographer: run make test"
command -v convert >/dev/null || fail "run install-packages.sh sheet"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/frames" "$work/out"

still() { # NAME SEED
    "$photographer" biomes "$work" "$2" 1280 high "$1"
    convert "$work/$1.png" -sampling-factor 1x1 -quality 86 "$work/out/${1#*-}.jpg"
}
still snow-side 1
still forest-lanes 3
still canyon-walls 1

"$photographer" reel "$work/frames" 1 640 high
convert -delay 5 -loop 0 "$work"/frames/*.png -quality 45 "$work/out/run.webp"

bytes=$(cat "$work"/out/* | wc -c)
((bytes < most_bytes)) || fail "they come to $bytes bytes, and may have $most_bytes"
mkdir -p "$folder"
cp "$work"/out/* "$folder"
echo "$bytes bytes"
