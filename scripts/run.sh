#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER [OPTION...]
# Plays the game. Where there is no display, shows a short run by the autopilot instead.
set -euo pipefail

build=$1
game=$build/surefoot
shift

# Only the game can tell whether a window will open: DISPLAY may be stale, or not be needed.
status=0
{ errors=$("$game" play "$@" 2>&1 >&3) || status=$?; } 3>&1
if [[ $errors != *"there is no display"* ]]; then
    [[ -z $errors ]] || echo "$errors" >&2
    exit "$status"
fi

course=(--seed meadow)
echo "There is no display, so the autopilot runs 600 m off screen instead:"
"$game" sim "${course[@]}" --autoplay --metres 600
mkdir -p "$build/pictures"
echo "Pictures of the run:"
for metres in 60 300 600; do
    "$game" shot "${course[@]}" --at "$metres" -o "$build/pictures/${metres}m.png"
    echo "  $build/pictures/${metres}m.png"
done
