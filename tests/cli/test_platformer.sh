#!/usr/bin/env bash
# auto_run=0 and one-way platforms, through the commands.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

cat >level <<'MAP'
..o.............
.===....S......F
################
MAP
printf '1 strafe -1\n40 +jump\n60 strafe 0\n200 strafe 1\n' >inputs
contains "$("$game" sim --level level --set auto_run=0 --ticks 2000)" '"result":"running","ticks":2000,"metres":0,'
contains "$("$game" sim --level level --set auto_run=0 --metres 5)" '"result":"running","ticks":72000,'
contains "$("$game" sim --level level --set auto_run=0 --inputs inputs --record replay)" '"coins":1,"bumps":0'
contains "$("$game" verify replay)" "verified"
contains "$("$game" gen --level level --format level)" ".===....S"
contains "$("$game" gen --level level)" '"one_way"'
exits 2 "covers automatic running only" check --level level --set auto_run=0

# A seed is the same course either way, and its storm still comes for a runner who stands.
same "$("$game" gen --seed 3 --view side --metres 300 --set auto_run=0)" "$("$game" gen --seed 3 --view side --metres 300)"
contains "$("$game" sim --seed 3 --view side --set auto_run=0)" '"result":"dead"'
contains "$("$game" sim --seed 3 --set auto_run=0 --autoplay --metres 800)" '"result":"running"'

# The only way over the pit is up through a platform.
cat >pit <<'MAP'
..........==================================........
....................................................
.S..................................................
################............................########
MAP
contains "$("$game" check --level pit)" "fair"
contains "$("$game" sim --level pit --autoplay)" '"result":"finished"'
