#!/usr/bin/env bash
# Usage: transition-strips.sh PROGRAM FOLDER [SIZE]
# Makes a strip of pictures through each of the six camera transitions between views, and into and out of a
# plaza. Needs ImageMagick's `montage`. The gates are those of seed 1.
set -euo pipefail

program=${1:?usage: transition-strips.sh PROGRAM FOLDER [SIZE]}
folder=${2:?usage: transition-strips.sh PROGRAM FOLDER [SIZE]}
size=${3:-400x225}
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
mkdir -p "$folder"

# gates MODE METRES: prints the view and the x of each gate up to there.
gates() {
    "$program" gen --seed 1 --mode "$1" --metres "$2" |
        sed -nE 's/^\{"kind":"gate","view":"([a-z]+)","from":([0-9]+).*/\1 \2/p'
}

# strip NAME MODE METRES OFFSET...
strip() {
    local name=$1 mode=$2 metres=$3 files=()
    shift 3
    for offset in "$@"; do
        files+=("$frames/$offset.png")
        "$program" shot --seed 1 --mode "$mode" --at $((metres + offset)) --size "$size" \
            -o "$frames/$offset.png"
    done
    montage "${files[@]}" -tile 4x -geometry +2+2 "$folder/$name.png"
}

declare -A offsets=(
    [side-to-lanes]='-12 2 4 6 8 10 12 16'
    [lanes-to-walls]='-50 -16 0 3 6 9 12 16'
    [walls-to-side]='-50 -12 -2 2 5 8 11 15'
    [side-to-walls]='-14 3 6 8 10 13 16 20'
    [walls-to-lanes]='-50 -12 -2 2 5 8 12 18'
    [lanes-to-side]='-50 -16 2 6 10 14 18 24'
)
from=side
while read -r to x; do
    name=$from-to-$to from=$to
    [[ -v "offsets[$name]" ]] || continue
    read -ra steps <<<"${offsets[$name]}"
    strip "$name" endless "$x" "${steps[@]}"
    unset "offsets[$name]"
done < <(gates endless 6000)
((${#offsets[@]} == 0)) || { echo "the course has no gate for ${!offsets[*]}" >&2 && exit 1; }

# The second gate of an Adventure leads into its first plaza.
read -r _ x < <(gates adventure 1300 | sed -n 2p)
strip plaza adventure "$x" -50 -24 -12 1 3 6 9 13
