#!/usr/bin/env bash
# Runs along a wall in the real window, steered by real motion of the mouse.
source tests/support/window.sh

# The runner starts with its nose to a block, and stays there however long the test takes. Only a
# turn of about 105 degrees to the right takes it off the ledge and onto the wall over the gap.
cat >"$work/turn.level" <<'LEVEL'
view = walls
speed = 10
start 0 0 0 -90
box -3 -1 -3  8 0 2.5
box -1 0 -3  0.5 4 -0.5
box 4 -6 2  26 6 3
box 21 -3 -6  40 -2 2
finish 30
LEVEL
calm=(--set storm_stall=0.01 --set storm_bump=0)
course=(--level "$work/turn.level" "${calm[@]}")

# expect_of_turn YAW RESULT [OPTION...]
expect_of_turn() {
    echo "30 look $1 0" >"$work/inputs"
    "$game" sim "${course[@]}" --inputs "$work/inputs" --ticks 2000 "${@:3}" >"$work/out"
    [[ $(line 1) == *"\"result\":\"$2\""* ]] || fail "the level is no test: $*"
}
expect_of_turn -90 running
expect_of_turn 15 finished
expect_of_turn 15 dead --set wall_time=0
expect_of_turn 0 dead

echo "The mouse steers onto a wall, at the sensitivity in the settings"
mkdir -p "$XDG_CONFIG_HOME/surefoot"
printf '%s\n' 'roll = sideways' 'mouse_sensitivity = 5' >"$XDG_CONFIG_HOME/surefoot/settings.txt"
launch "${course[@]}" --record "$work/run.replay"
xdotool mousemove_relative -- -150 40 key space
await is_recording "$work/run.replay"
xdotool mousemove_relative 955 0 # 0.11 degrees each
await has_printed 1
[[ $(line 1) == *'"result":"finished"'* ]] || fail "the turn did not lead over the gap"
xdotool key Escape q
expect_clean_exit
"$game" verify "$work/run.replay"

pointer_reaches_corner() {
    [[ $(xdotool mousemove_relative -- -700 -700 getmouselocation) == 'x:0 y:0 '* ]]
}
pointer_is_confined() { ! pointer_reaches_corner; }

echo "The mouse is captured only while running"
# In a pen, so that the run lasts wherever the mouse points it.
printf '%s\n' 'view = walls' 'start 0 0 0 0' 'box -3 -1 -3  3 0 3' 'finish 9' 'box -3 0 -3  -2 3 3' \
    'box 2 0 -3  3 3 3' 'box -3 0 -3  3 3 -2' 'box -3 0 2  3 3 3' >"$work/pen.level"
launch --level "$work/pen.level" "${calm[@]}"
await pointer_reaches_corner
xdotool key space
await pointer_is_confined
xdotool key Escape
await pointer_reaches_corner
xdotool key Escape
await pointer_is_confined
xdotool key Escape q
expect_clean_exit
