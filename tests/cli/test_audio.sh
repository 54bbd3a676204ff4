#!/usr/bin/env bash
# `sim --audio` writes a WAV file as long as the run, and changes nothing else.
source tests/support/cli.sh

# word FILE OFFSET
word() { od -An -tu4 -j "$2" -N 4 "$1" | tr -d ' '; }

run=(sim --seed acorn --autoplay --ticks 240)
same "$("$game" "${run[@]}" --audio run.wav)" "$("$game" "${run[@]}")"
bytes=$((2 * 48000 * 4))
same "$(wc -c <run.wav)" $((44 + bytes))
same "$(head -c 4 run.wav) $(word run.wav 4) $(word run.wav 24) $(word run.wav 40)" \
    "RIFF $((36 + bytes)) 48000 $bytes"
(($(tail -c "$bytes" run.wav | tr -d '\0' | wc -c) > bytes / 2)) || fail "it is silent"

# A pipe gets the same samples.
"$game" "${run[@]}" --audio >(cat >piped.wav) >/dev/null
wait $!
cmp -i 44 run.wav piped.wav

# A run that ends is followed by three seconds for its ending.
printf '.S..........^^...\n#################\n' >thorns.level
summary=$("$game" sim --level thorns.level --audio death.wav)
[[ $summary =~ \"dead\".*\"ticks\":([0-9]+) ]] || fail "$summary"
same "$(word death.wav 40)" $(((BASH_REMATCH[1] + 360) * 400 * 4))

exits 1 'cannot write it' "${run[@]}" --audio no-such-folder/run.wav
exits 2 'would be overwritten' sim --level thorns.level --audio thorns.level
exits 1 'cannot write it' "${run[@]}" --audio run.wav --record no-such-folder/run
same "$(wc -c <run.wav) $(echo run.wav*)" "$((44 + bytes)) run.wav"
