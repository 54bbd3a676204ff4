#!/usr/bin/env bash
# Usage: check.sh BUILD_FOLDER
# How `check` scales with two jobs, and with the length of a level.
set -euo pipefail
export LC_ALL=C
game=${1:?the build folder}/surefoot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints the seconds and the peak kB of a check, the best of three.
measure() {
    for _ in 1 2 3; do
        env time -f '%e %M' -o "$work/used" "$game" check "$@" >/dev/null
        cat "$work/used"
    done | sort -n | sed -n 1p
}

read -r one _ < <(measure --view side --seeds 1..24 --metres 1000 --jobs 1)
read -r two _ < <(measure --view side --seeds 1..24 --metres 1000 --jobs 2)
awk "BEGIN { printf \"check --jobs 2: %.2f times one job ($one s, $two s)\n\", $one / $two }"

# The same stretch over and over at one speed, so that the longer level is no harder.
level() {
    local row
    echo 'speed = 14'
    echo 'map:'
    for row in '..............................' '.............^^.....##........' \
        '######....####################'; do
        [[ $row == *^* ]] && printf '.S........' || printf '%s' "${row:0:1}"{,,,,,,,,,}
        for ((i = 0; i < $1; i++)); do printf '%s' "$row$row$row$row"; done
        echo
    done
}

level 25 >"$work/short.txt"
level 250 >"$work/long.txt"
read -r short short_kb < <(measure --level "$work/short.txt")
read -r long long_kb < <(measure --level "$work/long.txt")
awk "BEGIN { printf \"check of 30 km against 3 km: %.1f times the time ($short s, $long s), \" \\
    \"%.1f times the memory\n\", $long / $short, $long_kb / $short_kb }"
