#!/usr/bin/env bash
# check, verify and gen's picture, as a script that calls them sees them.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Usage: expect STATUS PATTERN ARGUMENT...
expect() {
    local wanted=$1 pattern=$2 status=0 output
    shift 2
    output=$("$game" "$@" 2>&1) || status=$?
    [[ $status == "$wanted" && $output =~ $pattern ]] && return
    printf 'surefoot %s\nwanted %s and /%s/, got %s:\n%s\n' "$*" "$wanted" "$pattern" "$status" "$output" >&2
    exit 1
}

printf 'speed = 12\nmap:\nS\n####################..........##########\n' >"$work/gap"
one_jump=(--level "$work/gap" --set air_jumps=0 --set keep_jump_off_ledge=0)
expect 0 '^\{"fair":true' check --level "$work/gap" --json
expect 1 '^not fair: the gap at 20-30 m leaves [0-9]+ ms; 200 are needed$' check "${one_jump[@]}"
expect 1 '"fair":false.*"at":20,"reason":"narrow".*"window_ms":[0-9]{2,3}\}' check "${one_jump[@]}" --json --measure
expect 1 '"reason":"impossible"' check "${one_jump[@]}" --set jump_rise_time=0.15 --set jump_fall_time=0.15 --set dash_time=0 --json
expect 1 '"reason":"budget"' check --level "$work/gap" --budget 20 --json
expect 0 '"window_ms":null' check --level "$work/gap" --metres 15 --measure --json
printf 'speed = 12\nmap:\nS\n####################........\n' >"$work/void"
expect 0 '^fair: .*the last 8 m have no ground' check --level "$work/void"
expect 0 '"fair":true.*"void_metres":8' check --level "$work/void" --json
printf 'view = walls\nstart 0 0 0 0\nbox -2 -1 -3 20 0 3\nbox 70 -1 -3 90 0 3\nfinish 80\n' >"$work/chasm"
expect 1 '^not proved: no route was found past the crossing at 20-70 m' check --level "$work/chasm"
expect 1 '"reason":"not_found"' check --level "$work/chasm" --json

expect 0 '^fair' check "${one_jump[@]}" --window-ms 0 --route "$work/route"
expect 0 '"result":"finished".*"bumps":0' sim "${one_jump[@]}" --inputs "$work/route"
for view in side lanes; do
    expect 0 '^fair' check --seed 5 --view "$view" --metres 500 --route "$work/$view"
    expect 0 '"result":"running".*"bumps":0' sim --seed 5 --view "$view" --metres 500 --inputs "$work/$view"
done

expect 0 '^fair: 3 seeds x 200 m' check --seeds 4..6 --metres 200 --jobs 2
for jobs in 1 2; do
    expect 1 '"seeds":3,"unfair":3,"seed":"4",.*"narrow"' check --view lanes --seeds 4..6 --metres 300 --window-ms 3000 --jobs "$jobs" --json
done
# What is only narrow is not called impossible, even just after a gate's ramp.
expect 1 '"reason":"narrow"' check --seed 4 --metres 300 --window-ms 3000 --json

expect 0 '^$' gen --seed 1 --metres 200 --format png -o "$work/course.png"
expect 0 '^$' gen --seed 1 --metres 200 -o "$work/by-name.PNG"
cmp "$work/course.png" "$work/by-name.PNG"
[[ $(head -c 4 "$work/course.png" | tail -c 3) == PNG ]]
printf 'start 0 0 0\nbox -5 -1000000 -1 90000 0 1\n' >"$work/deep"
expect 2 'too long for one picture: use --metres [0-9]{4},' gen --level "$work/deep" -o "$work/deep.png"

weak=(check --seed 3 --view walls --metres 300 --set wall_time=0 --set jump_height=0.1)
expect 0 'but first person is [0-9]+% plain ground' "${weak[@]}"
expect 0 '"unserved":"walls","fallback":0\.[0-9]+' "${weak[@]}" --json

pilot=(sim --seed 3 --view walls --metres 300 --autoplay)
expect 0 '"result":"running".*"bumps":0' "${pilot[@]}" --aim-error 4
[[ $("$game" "${pilot[@]}" --aim-error 4) != "$("$game" "${pilot[@]}")" ]]
expect 2 'aim-error: it must be from 0 to 45' "${pilot[@]}" --aim-error 99

summary=$("$game" sim --seed 2 --autoplay --ticks 900 --record "$work/run")
expect 0 "\"verified\":true.*${summary:1:-1}" verify "$work/run" --json
head -c -20 "$work/run" >"$work/short"
expect 2 "$work/short: the replay is cut short" verify "$work/short"
printf 'X' | dd of="$work/run" bs=1 seek=40 conv=notrunc status=none
expect 2 'altered' verify "$work/run"
expect 2 'not a Surefoot replay' verify "$work/gap"

# A failure here means that runs or courses have changed: raise PHYSICS_VERSION or GENERATOR_VERSION,
# and run scripts/pin-replays.sh.
for replay in tests/fixtures/pinned-*.replay; do
    expect 0 '^verified' verify "$replay"
done
