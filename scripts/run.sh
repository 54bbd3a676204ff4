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

# Of the options for `play`, keep those that choose the course.
course=()
source=(--seed meadow)
while (($#)); do
    case $1 in
    --seed | --level) source=("$1" "$2") && shift ;;
    --seed=* | --level=*) source=("$1") ;;
    --view | --tuning | --set) course+=("$1" "$2") && shift ;;
    --view=* | --tuning=* | --set=*) course+=("$1") ;;
    esac
    shift
done
course+=("${source[@]}")

echo "There is no display, so the autopilot runs up to 600 m off screen instead:"
summary=$("$game" sim "${course[@]}" --autoplay --metres 600)
echo "$summary"
[[ $summary =~ \"metres\":([0-9]+) ]]
reached=${BASH_REMATCH[1]}
mkdir -p "$build/pictures"
echo "Pictures of the run:"
for metres in $((reached / 10)) $((reached / 2)) "$reached"; do
    "$game" shot "${course[@]}" --at "$metres" -o "$build/pictures/${metres}m.png"
    echo "  $build/pictures/${metres}m.png"
done
