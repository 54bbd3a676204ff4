#!/usr/bin/env bash
# Usage: man-page.sh GAME OUTPUT
# Fills in surefoot.6.in from the game's own help, so that the manual cannot fall behind it.
set -euo pipefail
game=$1

# A line of help that is indented further than an option goes on from the one before.
describe() {
    "$game" "$1" --help | sed -E '
        s/\\/\\e/g
        s/-/\\-/g
        /^$/d
        t escaped; :escaped
        1s/^surefoot ([a-z]+): (.)(.*)/.SS \1\n\U\2\E\3./;t
        s/^usage: (.*)/.PP\n.B \1/;t
        s/^  (\\-\\-[^ ]+) ([^ ]+) *(.*)/.TP\n\\fB\1\\fR \\fI\2\\fR\n\\\&\3/;t
        s/^  (\\-\\-[^ ]+) *(.*)/.TP\n\\fB\1\\fR\n\\\&\2/;t
        s/^ +/\\\&/;t
        s/^/.PP\n\\\&/'
}

version=$("$game" --version)
while IFS= read -r line; do
    if [[ $line == @COMMANDS@ ]]; then
        for command in $("$game" --help | sed -nE 's/^  ([a-z]+) .*/\1/p'); do
            describe "$command"
        done
    else
        printf '%s\n' "${line//@VERSION@/${version#* }}"
    fi
done <"${BASH_SOURCE[0]%/*}/surefoot.6.in" >"$2.part"
mv "$2.part" "$2"
