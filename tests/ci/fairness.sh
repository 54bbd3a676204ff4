#!/usr/bin/env bash
# A sample of the long runs in docs/fairness.md.
set -euo pipefail
game=$1

fail() {
    echo "$view: $1" >&2
    exit 1
}

for view in side lanes; do
    "$game" check --view "$view" --seeds 1..6 --metres 5000 --jobs 2

    result=$(bash scripts/fairness.sh "$game" "$view" 1 6 5000 90)
    echo "$view, jitter 90: $result"
    [[ $result == "runs 6 finished 6 "* ]] || fail "the autopilot did not finish every course"

    result=$(bash scripts/fairness.sh "$game" "$view" 1 10 5000 200)
    echo "$view, jitter 200: $result"
    read -r _ runs _ finished _ _ _ early _ early_km _ late _ late_km _ <<<"$result"
    ((2 * finished <= runs)) || fail "too many clumsy runs reach 5 km"
    awk "BEGIN { exit !($late > 0 && $late / $late_km >= 3 * $early / $early_km) }" ||
        fail "it is not three times as deadly after 1 km"
done

for view in walls all; do
    "$game" check --view "$view" --seeds 1..2 --metres 3000 --jobs 2
    result=$(bash scripts/fairness.sh "$game" "$view" 1 2 3000 90 --aim-error 4)
    [[ $result == "runs 2 finished 2 "* ]] || fail "the autopilot did not finish every course: $result"
done

view=side
for weakness in jump_height=2 air_jumps=0; do
    "$game" check --view side --seeds 1..2 --metres 5000 --jobs 2 --set "$weakness"
    result=$(bash scripts/fairness.sh "$game" side 1 2 5000 90 --set "$weakness")
    [[ $result == "runs 2 finished 2 "* ]] || fail "with $weakness: $result"
done

# At 2,730 m a search that is free to leap the next rest point runs out of budget.
result=$(bash scripts/fairness.sh "$game" side 200 200 2900 90)
[[ $result == "runs 1 finished 1 "* ]] || fail "the autopilot lost its way: $result"

# At 5,829 m a change of lane runs on past a rest point, and the next phrase needs jump held.
view=lanes
result=$(bash scripts/fairness.sh "$game" lanes 219 219 5950 90)
[[ $result == "runs 1 finished 1 "* ]] || fail "the autopilot lost its way: $result"

# At 242 m a jump over a fork's first hurdle is a way onto its hard road, and may be missed.
"$game" check --view lanes --seed 127 --metres 320

# In each, the first routes that check finds are not the generator's, and lead to worse samples.
"$game" check --view all --seed 24 --metres 2950
"$game" check --view walls --seed 148 --metres 6900

# The length that a refusal names fits one picture, though a seed's course goes on to its next rest.
picture=$(mktemp --suffix .png)
trap 'rm -f "$picture"' EXIT
long=("$game" gen --seed acorn --view lanes -o "$picture")
[[ $("${long[@]}" --metres 9000 2>&1) =~ use\ --metres\ ([0-9]+) ]] || fail "9 km is not refused"
"${long[@]}" --metres "${BASH_REMATCH[1]}"
