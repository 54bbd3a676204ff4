#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS [READER]...
# Fuzzes each reader, or those named, for so long under ASan and UBSan. An input that breaks one is
# left in build/fuzz/found: fix the fault, and add the input to tests/fuzz/cases.
set -euo pipefail
(($#)) || { sed -n '2s/^# //p' "$0" >&2 && exit 2; }
cd "${BASH_SOURCE[0]%/*}/.."
seconds=$1 out=build/fuzz jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
shift
(($#)) || set -- tests/fuzz/cases/*

cmake -S tests/fuzz -B "$out" --log-level=WARNING -DCMAKE_C_COMPILER=clang >/dev/null
cmake --build "$out" --parallel "$jobs" >/dev/null
mkdir -p "$out/found"

fuzz() {
    local reader=${1##*/} log=$out/${1##*/}.log
    mkdir -p "$out/corpus/$reader"
    SUREFOOT_READER=$reader "$out/fuzzer" -max_total_time="$seconds" -timeout=60 -max_len=4096 \
        -artifact_prefix="$out/found/$reader-" "$out/corpus/$reader" "tests/fuzz/cases/$reader" >"$log" 2>&1 ||
        { tail -n 60 "$log" && return 1; }
    echo "$reader: $(tail -n 1 "$log")"
}
export -f fuzz
export out seconds
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -P "$jobs" -n 1 bash -c 'fuzz "$0"'
