#!/usr/bin/env bash
# Usage: replays.sh GAME WINDOWS_GAME
# The pinned replays verify under Wine, with the very words of GAME, the one for Linux.
source tests/windows/wine.sh

for replay in tests/fixtures/pinned-*.replay; do
    verdict=$(wine "$2" verify "$replay" --json)
    [[ $verdict == *'"verified":true'* && $verdict == "$("$game" verify "$replay" --json)" ]] ||
        fail "$replay: $verdict"
done
