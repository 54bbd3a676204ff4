#!/usr/bin/env bash
# Usage: contact-sheet.sh GAME SHEET.png [SEED [WIDTH [VIEW...]]]
# Draws every biome (rows) in every view (columns), each beside a 160-pixel greyscale thumbnail in
# which the hazards must stand out. Needs ImageMagick: install-packages.sh sheet.
set -euo pipefail
(($# >= 2)) || { sed -n '2s/^# //p' "$0" >&2 && exit 2; }
game=$1 sheet=$2 seed=${3-1} width=${4-640}
views=("${@:5}")
((${#views[@]})) || views=(side lanes walls)
[[ $width =~ ^[1-9][0-9]*$ ]] || { echo "contact-sheet.sh: WIDTH must be a number of pixels" >&2 && exit 2; }
command -v montage >/dev/null || { echo "contact-sheet.sh: run install-packages.sh sheet" >&2 && exit 1; }

# Meadow, forest, canyon, snow and blossom. Below 3,000 m a shot has to play its way there, so the
# first three are taken on their second time round.
distances=(4650 5780 6680 3080 3980)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cells=()
for metres in "${distances[@]}"; do
    for view in "${views[@]}"; do
        cell=$work/$view-$metres.png
        "$game" shot --seed "$seed" --view "$view" --at "$metres" --quality high \
            --size "${width}x$((width * 9 / 16))" --output "$cell" >/dev/null
        convert "$cell" \( +clone -resize 160x -colorspace Gray -colorspace sRGB \) \
            -background '#2A1E3C' -gravity south +append "$cell"
        cells+=("$cell")
    done
done
montage "${cells[@]}" -tile "${#views[@]}x" -geometry +4+4 -background '#2A1E3C' -depth 8 "$sheet"
