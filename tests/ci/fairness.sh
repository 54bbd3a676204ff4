#!/usr/bin/env bash
# A sample of the long runs in docs/fairness.md.
set -euo pipefail
game=$1

fail() {
    echo "$view: $1" >&2
    exit 1
}

for view in side lanes; do
    "$game" check --view "$view" --seeds 1..16 --metres 5000 --jobs 2

    result=$(bash scripts/fairness.sh "$game" "$view" 1 16 5000 90)
    echo "$view, jitter 90: $result"
    [[ $result == "runs 16 finished 16 "* ]] || fail "the autopilot did not finish every course"

    result=$(bash scripts/fairness.sh "$game" "$view" 1 16 5000 200)
    echo "$view, jitter 200: $result"
    read -r _ runs _ finished _ _ _ early _ early_km _ late _ late_km <<<"$result"
    ((4 * finished <= runs)) || fail "too many clumsy runs reach 5 km"
    awk "BEGIN { exit !($late > 0 && $late / $late_km >= 3 * $early / $early_km) }" ||
        fail "it is not three times as deadly after 3 km"
done

view=walls
"$game" check --view walls --seeds 1..12 --metres 3000 --jobs 2
result=$(bash scripts/fairness.sh "$game" walls 1 12 3000 90)
[[ $result == "runs 12 finished 12 "* ]] || fail "the autopilot did not finish every course: $result"

view=side
for weakness in jump_height=2 air_jumps=0; do
    "$game" check --view side --seeds 1..4 --metres 5000 --jobs 2 --set "$weakness"
    result=$(bash scripts/fairness.sh "$game" side 1 4 5000 90 --set "$weakness")
    [[ $result == "runs 4 finished 4 "* ]] || fail "with $weakness: $result"
done
