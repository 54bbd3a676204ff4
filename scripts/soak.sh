#!/usr/bin/env bash
# Usage: soak.sh [SEED [KILOMETRES]]
# Under ASan and UBSan: six runs of 100 km, which are each runner safe and bold, an hour of random
# input, and 50 random walked levels.
set -euo pipefail
cd "${BASH_SOURCE[0]%/*}/.."
seed=${1:-1} kilometres=${2:-100} out=build/sanitize
bash scripts/install-packages.sh build test
cmake -S . -B "$out" --log-level=WARNING -DSUREFOOT_TESTS=ON -DSUREFOOT_SANITIZE=ON >/dev/null
cmake --build "$out" --parallel "$(getconf _NPROCESSORS_ONLN)" --target soak >/dev/null
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work UBSAN_OPTIONS=print_stacktrace=1

{
    printf '%s\n' "monkey 3600 $seed" "walks 50 $seed"
    seq -f "run $kilometres %.0f" "$seed" $((seed + 5))
} | xargs -P 2 -L 1 timeout 2h "$out/tests/soak"
