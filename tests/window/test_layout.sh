#!/usr/bin/env bash
# On a French keyboard, bindings keep to their places and prompts show what is printed there.
source tests/support/window.sh

expect_labels() {
    local labels
    labels=$("$(dirname "$game")/tests/key_labels")
    [[ $labels == "$1" ]] || fail "the prompts say '$labels', not '$1'"
}

expect_labels "A Q"
setxkbmap fr
expect_labels "Q A"

echo "The key where W would be jumps, and the one where Q would be quits"
printf '%s\n' '.S..#..F' '########' >"$work/step.level"
launch --level "$work/step.level" --set storm_stall=0.01
await press_and_test z has_printed 1
[[ $(line 1) == *'"result":"finished"'* ]] || fail "jumping did not finish the level"
xdotool key r Escape a
expect_clean_exit
