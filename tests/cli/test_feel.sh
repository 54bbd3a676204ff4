#!/usr/bin/env bash
# `feel` prints what the manual says, and agrees with `check` and with arithmetic.
manual=$(<docs/feel.md)
source tests/support/cli.sh

tables=$("$game" feel)
contains "$tables" '| coyote_time=0.1 '
[[ $manual == *"$tables"* ]] || fail "docs/feel.md is out of date. \`feel\` prints: $tables"

tuning=(--set start_speed=12 --set top_speed=12 --set air_jumps=0 --set jump_height=2
    --set coyote_time=0.2 --set jump_buffer=0)
report=$("$game" feel --json "${tuning[@]}" --set auto_run=0)
contains "$report" '{"auto_run_forced":true,'

# number_after PATTERN
number_after() {
    [[ $report =~ $1([0-9.]+) ]] || fail "no $1 in $report"
    echo "${BASH_REMATCH[-1]}"
}

# near VALUE EXPECTED TOLERANCE
near() {
    awk "BEGIN { exit ($1 - $2) ^ 2 > $3 ^ 2 }" || fail "expected about $2, but got $1"
}

near "$(number_after '"side","jump":"held","height":')" 2 0.02

# Coyote time adds itself to the window, and an assist that is off adds nothing. A window of 100 ms
# is one standard deviation either way.
near "$(number_after '"coyote_time"[^}]*"window_ms":')" 100 0
near "$(number_after '"coyote_time"[^}]*"deaths":')" 0.317 0.015
near "$(number_after '"coyote_time"[^}]*\},"with":\{"window_ms":')" 300 0
near "$(number_after '"jump_buffer"[^}]*\},"with":\{"window_ms":')" 100 0

# verdict GAP, after the same run-up
verdict() {
    printf '%s\n' 'start 0 0 0' 'box -2 -1 -1 3.6 0 1' \
        "box $(awk "BEGIN { print 3.6 + $1 }") -1 -1 30 0 1" >level
    "$game" check --level level "${tuning[@]}" --json || true
}
gap=$(number_after '"single_200ms":\{"metres":')
contains "$(verdict "$gap")" '"fair":true'
contains "$(verdict "$gap + 0.1")" '"fair":false'

exits 2 'does not take --seed' feel --seed 1
exits 2 'coyote_time must be from 0 to 1' feel --set coyote_time=2
