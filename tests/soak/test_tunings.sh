#!/usr/bin/env bash
# A few of the tunings that scripts/sweep-tunings.sh tries.
set -euo pipefail
soak=${1%/*}/tests/soak

[[ ! -v SUREFOOT_FULL_SWEEPS ]] || "$soak" tunings 1 6 # the lowest start_speed
"$soak" tunings 1 7 # the highest
# Random tunings are numbered from twice the number of keys.
"$soak" tunings 1 1000
