#!/usr/bin/env bash
# Plays in the real window, on a display of its own, with real key presses. It waits for the game's
# output and never for a length of time, so a slow machine only makes it slow.
set -euo pipefail

game=$1
work=$(mktemp -d)
patience=90 # seconds
server_pid='' game_pid=''

clean_up() {
    [[ -z $game_pid ]] || kill -KILL "$game_pid" 2>/dev/null || true
    [[ -z $server_pid ]] || kill "$server_pid"
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "$1" >&2
    cat "$work/out" >&2
    exit 1
}

await() {
    local deadline=$((SECONDS + patience))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

has_printed() { (($(wc -l <"$work/out") >= $1)); }
has_exited() { ! kill -0 "$game_pid" 2>/dev/null; }
line() { sed -n "$1p" "$work/out"; }

focus_window() {
    local window
    window=$(xdotool search --onlyvisible --pid "$game_pid" 2>/dev/null) &&
        xdotool windowfocus --sync "$window"
}

launch() {
    "$game" play --size 320x180 "$@" >"$work/out" &
    game_pid=$!
    await focus_window
}

expect_clean_exit() {
    await has_exited
    wait "$game_pid" || fail "the game exited with status $?"
    game_pid=''
}

# For await: presses a key, and tests a condition.
press_and_test() {
    xdotool key "$1"
    "${@:2}"
}

touch "$work/out"
Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server_pid=$!
await test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY SDL_VIDEODRIVER=x11

echo "From the start, through a death, to a restart"
printf '%s\n' '.S........^^^^^^^^....' '######################' >"$work/thorns.level"
untouched=$("$game" sim --level "$work/thorns.level")
[[ $untouched == *'"result":"dead"'* ]] || fail "the thorns do not kill: $untouched"
launch --level "$work/thorns.level" --record "$work/run.replay"
xdotool key space
await has_printed 1
[[ $(line 1) == "$untouched" ]] || fail "the press that starts the run changed it"
xdotool key r
await has_printed 2
[[ $(line 2) == "$untouched" ]] || fail "the restart is not the run that sim gives"
xdotool key Escape q
expect_clean_exit
"$game" verify "$work/run.replay"

echo "A key press really jumps"
printf '%s\n' '.S..#..F' '########' >"$work/step.level"
step=(--level "$work/step.level" --set storm_stall=0.01)
"$game" sim "${step[@]}" --ticks 2000 | grep -q '"result":"running"' || fail "the step is no obstacle"
launch "${step[@]}"
await press_and_test space has_printed 1
[[ $(line 1) == *'"result":"finished"'* ]] || fail "jumping did not finish the level"
kill -TERM "$game_pid"
expect_clean_exit

echo "Being told to stop mid-run leaves a replay that verifies, and that can be watched"
launch "${step[@]}" --record "$work/stopped.replay"
is_recording() { compgen -G "$work/stopped.replay*" >/dev/null; }
xdotool key Return
await is_recording
kill -TERM "$game_pid"
expect_clean_exit
[[ $(line 1) == *'"result":"running"'* ]] || fail "the run that was left was not reported"
"$game" verify "$work/stopped.replay"
launch --replay "$work/stopped.replay" --quality high
xdotool key q
expect_clean_exit
