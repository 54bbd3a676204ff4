#!/usr/bin/env bash
# Seeds, the clipboard and ghosts in the real window.
source tests/support/window.sh

game=${game%/*}/tests/fast_surefoot # so that a run is soon over
fast=(--set start_speed=40 --set top_speed=40)
untouched=$("$game" sim --seed 9 "${fast[@]}" --record "$work/friend.replay")
[[ $untouched == *'"result":"dead"'* ]] || fail "the course runs itself: $untouched"

echo "A seed is typed at the title, copied from the results, and pasted"
launch "${fast[@]}" --record "$work/run.replay"
xdotool key Up Up Return
# A key that is sent before the field is open writes nothing, and an empty field starts no run.
has_typed() {
    xdotool key BackSpace 9 Return
    is_recording "$work/run.replay"
}
await has_typed
await has_printed 1
[[ $(line 1) == "$untouched" ]] || fail "the typed seed gave another course"
xdotool key Tab Tab Tab Return Escape Up Up Return ctrl+v Return
await has_printed 2
[[ $(line 2) == "$untouched" ]] || fail "the pasted seed gave another course"
xdotool key Escape q
expect_clean_exit

echo "A ghost brings its own course, and is refused on another"
launch --ghost "$work/friend.replay"
xdotool key Return
await has_printed 1
[[ $(line 1) == "$untouched" ]] || fail "the ghost's course was not run"
xdotool key Escape q
expect_clean_exit
for other in '--seed owl' '--view lanes' '--mode adventure' '--set jump_height=2'; do
    status=0
    read -ra options <<<"$other"
    errors=$(timeout 60 "$game" play --ghost "$work/friend.replay" "${options[@]}" 2>&1) || status=$?
    [[ $status == 2 && $errors == *'friend.replay: the replay is of another course'* ]] ||
        fail "with $other: status $status and '$errors'"
done
