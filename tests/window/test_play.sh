#!/usr/bin/env bash
# Plays in the real window, with real key presses.
source tests/support/window.sh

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

echo "The replay that was there is kept once, however many runs replace it"
cp "$work/run.replay" "$work/best"
# Each run has a new seed, on which a runner who is left alone may last a minute.
game=${game%/*}/tests/fast_surefoot launch --view lanes --record "$work/run.replay"
xdotool key space
await has_printed 1
xdotool key r
await has_printed 2
kill -TERM "$game_pid"
expect_clean_exit
[[ $(line 1) != "$(line 2)" ]] || fail "the two runs do not differ"
cmp "$work/best" "$work/run.old-1.replay"
[[ ! -e $work/run.old-2.replay ]] || fail "the first run was kept too"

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
for signal in TERM HUP; do
    rm -f "$work/stopped.replay"
    launch "${step[@]}" --record "$work/stopped.replay"
    xdotool key Return
    await is_recording "$work/stopped.replay"
    kill -"$signal" "$game_pid"
    expect_clean_exit
    [[ $(line 1) == *'"result":"running"'* ]] || fail "the run that was left was not reported"
    "$game" verify "$work/stopped.replay"
    ! compgen -G "$work/*.part" || fail "SIG$signal left a draft"
done
launch --replay "$work/stopped.replay" --quality high
xdotool key q
expect_clean_exit

echo "A search that takes long holds up no frame, nor the game's end"
printf '%s\n' 'speed = 12' 'map:' '.S' '############.....................##########' >"$work/hard.level"
launch --level "$work/hard.level" --autoplay
kill -TERM "$game_pid"
expect_clean_exit
[[ ! -s $work/out ]] || fail "the window waited for the autopilot"

echo "Settings that cannot be saved on leaving are reported"
ln -sf "$work/nowhere/settings.txt" "$XDG_CONFIG_HOME/surefoot/settings.txt"
launch "${step[@]}" --record "$work/last.replay" 2>"$work/errors"
: >"$work/errors"
xdotool key F11 Return
await is_recording "$work/last.replay"
kill -TERM "$game_pid"
expect_clean_exit
grep -aq 'settings.txt: cannot open it: No such file' "$work/errors" || fail "it was not reported"
