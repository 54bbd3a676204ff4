#!/usr/bin/env bash
# A seed is one course however it is spelt, and a link names a course.
source tests/support/cli.sh

run() { "$game" sim --autoplay --ticks 600 "$@"; }
differ() { [[ $1 != "$2" ]] || fail "both gave: $1"; }

same "$(run --seed ' Amber Owl 42')" "$(run --seed amber-owl-42)"
same "$("$game" gen --seed $'CAFE\xcc\x81' --metres 100)" "$("$game" gen --seed $'caf\xc3\xa9' --metres 100)"
differ "$(run --seed cafe)" "$(run --seed $'caf\xc3\xa9')"
contains "$("$game" gen --exact-seed 'Amber Owl' --metres 1)" '"Amber Owl"'

link='https://example.org/surefoot/?seed=Acorn&set=top_speed%3D12&set=side.jump_height=3&view=side'
same "$(run --seed "$link")" "$(run --seed acorn --view side --set top_speed=12 --set side.jump_height=3)"
same "$(run --view lanes --seed "$link" --set top_speed=14)" \
    "$(run --seed acorn --view lanes --set top_speed=14 --set side.jump_height=3)"
same "$(run --seed '?seed=acorn' --zen)" "$(run --seed acorn --zen)"
differ "$(run --seed '?seed=acorn&windows=wide')" "$(run --seed acorn)"
same "$(run --seed '?seed=daily-2026-01-31')" "$(run --seed daily-2026-01-31 --mode daily)"

exits 2 'this one is blank' sim --seed ' '
exits 2 "view has to be side, lanes, walls or all, not 'above'" sim --seed '?seed=acorn&view=above'
exits 2 "unknown tuning key 'wings'" sim --seed '?seed=acorn&set=wings=2'
exits 2 'cannot be used together' sim --seed a --exact-seed b
