#!/usr/bin/env bash
# Usage: curve.sh GAME VIEW FIRST_SEED LAST_SEED [OPTION]...
# Lets a clumsy autopilot, with 200 or JITTER ms of jitter, play 10 km of each seed, and prints its
# deaths a kilometre in each 2 km. It flies on after each, as in Zen, so every run meets the whole
# course.
set -euo pipefail
(($# >= 4)) || { sed -n '2s/^# //p' "$0" >&2 && exit 2; }
game=$1 view=$2 first=$3 last=$4
shift 4

# shellcheck disable=SC2016 # the inner shell expands them
seq "$first" "$last" |
    xargs -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" -I {} \
        bash -c 'set -o pipefail; "$@" | awk -F "\"x\":" "/\"rescue\"/ { print \$2 + 0 }"' sim \
        "$game" sim --seed {} --view "$view" --autoplay --jitter-ms "${JITTER:-200}" --zen \
        --metres 10000 --trace "$@" |
    awk -v runs=$((last - first + 1)) '
        { deaths[int($1 / 2000)]++ }
        END {
            for (i = 0; i < 5; i++)
                printf "%d-%d km: %.2f\n", 2 * i, 2 * i + 2, deaths[i] / runs / 2
        }'
