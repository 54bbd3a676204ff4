#!/usr/bin/env bash
# Usage: window.sh BUILD_FOLDER frames|launch|restart
# Frame rate, waits and peak memory in a 1280x720 window on a display of its own, beside a
# bare window and, if it is installed, Extreme Tux Racer.
set -euo pipefail
export LC_ALL=C
build=$(realpath "${1:?the build folder}")
seconds=${BENCH_SECONDS:-8} rounds=${BENCH_ROUNDS:-5}
peer_program=/usr/games/etr
work=$(mktemp -d)
program='' server=''
trap 'kill $program $server 2>/dev/null; wait; rm -rf "$work"' EXIT

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
until [[ -s $work/display ]]; do sleep 0.05; done
DISPLAY=:$(<"$work/display")
export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null
export HOME=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_CACHE_HOME=$work
export SWAP_LOG=$work/swaps

# Returns once the program has shown a frame.
start() {
    rm -f "$SWAP_LOG"
    began=$EPOCHREALTIME
    LD_PRELOAD=$build/bench/libswap_log.so "$@" >"$work/output" 2>&1 &
    program=$!
    until [[ -s $SWAP_LOG ]]; do
        kill -0 "$program" 2>/dev/null || { cat "$work/output" >&2 && exit 1; }
        sleep 0.1
    done
}

stop() {
    kill -KILL "$program"
    wait "$program" 2>/dev/null || true
    program=''
}

# Lets the program run, and sets `rate`, `cost` (processor ms a frame) and `peak` (MB).
watch_and_stop() {
    local from=$EPOCHREALTIME
    sleep "$seconds"
    stop
    read -r rate cost peak < <(awk -v from="$from" '
        NF == 3 && $1 >= from { if (!n++) { t0 = $1; c0 = $2 } t = $1; c = $2; kb = $3 }
        END { printf "%.1f %.1f %.0f\n", (n - 1) / (t - t0), 1000 * (c - c0) / (n - 1), kb / 1024 }
    ' "$SWAP_LOG")
}

ratio() { awk "BEGIN { printf \"%.2f\", $1 / $2 }"; }

# Its menus lead to the first course of a training race.
race_the_peer() {
    xdotool mousemove 640 360
    start "$peer_program"
    sleep 2
    for key in Return Return Down Return Return; do
        xdotool keydown "$key" sleep 0.1 keyup "$key" sleep 1
    done
    sleep 4
    xdotool keydown Up
    watch_and_stop
    xdotool keyup Up
}

# Of a file, and a column of it.
median() {
    sort -n -k"$2" "$1" | awk -v n="$2" '{ at[NR] = $n } END { print at[int((NR + 1) / 2)] }'
}

# Each round is in another biome. A shared machine's speed wanders, so each has its own race by the
# peer.
play_a_round() {
    local biome=$1 peer=1 view
    if [[ -x $peer_program ]]; then
        race_the_peer
        peer=$rate
        echo "$rate $cost $peak" >>"$work/peer"
    fi
    for view in side lanes walls; do
        start "$build/bench/tour" "$view" "$biome" low
        sleep 2
        watch_and_stop
        echo "$rate $cost $peak $(ratio "$rate" "$peer")" >>"$work/$view"
    done
}

report() {
    printf '%-18s %s frames a second, %s ms of processor each, peak %s MB' "$1" \
        "$(median "$2" 1)" "$(median "$2" 2)" "$(median "$2" 3)"
}

frames() {
    local bare view round tour words
    start "$build/bench/bare_window"
    seconds=1 watch_and_stop
    bare=$peak
    echo "bare window        peak $bare MB"
    for ((round = 0; round < rounds; round++)); do play_a_round "$round"; done
    if [[ -x $peer_program ]]; then
        report "Extreme Tux Racer" "$work/peer" && echo
    else
        echo "Extreme Tux Racer is not installed (Debian's extremetuxracer)"
    fi
    for view in side lanes walls; do
        report "$view" "$work/$view"
        echo " (bare + $(($(median "$work/$view" 3) - bare)))"
        [[ ! -x $peer_program ]] || printf '%18s %s times the peer; by biome: %s\n' '' \
            "$(median "$work/$view" 4)" "$(cut -d' ' -f4 "$work/$view" | xargs)"
    done
    local peer=1
    [[ ! -x $peer_program ]] || { race_the_peer && peer=$rate; }
    for tour in {side,lanes,walls}" surge low" "lanes 1 high"; do
        read -ra words <<<"$tour"
        start "$build/bench/tour" "${words[@]}"
        sleep 2
        watch_and_stop
        printf '%-18s %s frames a second, %s times the peer, peak %s MB (bare + %s)\n' \
            "$tour" "$rate" "$(ratio "$rate" "$peer")" "$peak" $((peak - bare))
    done
}

note_launch() {
    start "${@:2}"
    stop
    awk -v began="$began" 'NR == 1 { printf "%.0f\n", 1000 * ($1 - began) }' "$SWAP_LOG" >>"$1"
}

launch() {
    local bare ours
    # The first of each fills the driver's cache of shaders.
    note_launch "$work/first bare" "$build/bench/bare_window"
    note_launch "$work/first ours" "$build/surefoot"
    for _ in {1..15}; do
        note_launch "$work/bare" "$build/bench/bare_window"
        note_launch "$work/ours" "$build/surefoot"
    done
    bare=$(median "$work/bare" 1) ours=$(median "$work/ours" 1)
    echo "launch to first frame: $ours ms, $(ratio "$ours" "$bare") times a bare window's $bare ms"
    echo "with no shaders cached: $(<"$work/first ours") ms, and the bare window $(<"$work/first bare")"
}

# The frame under way at a press cannot show it, so the wait is to the end of the one after.
restart() {
    local pressed
    xdotool mousemove 640 360
    start "$build/surefoot" play --view all --quality low
    for _ in {1..40}; do
        xdotool key space sleep 0.3
        pressed=$EPOCHREALTIME
        xdotool key r sleep 0.3
        awk -v at="$pressed" '$1 > at && ++n == 2 { printf "%.0f\n", 1000 * ($1 - at) }' \
            "$SWAP_LOG" >>"$work/restarts"
    done
    stop
    echo "restart: median $(median "$work/restarts" 1) ms," \
        "worst $(sort -n "$work/restarts" | tail -1), in $(grep -c result "$work/output") runs"
}

case ${2-} in
launch) launch ;;
restart) restart ;;
*) frames ;;
esac
