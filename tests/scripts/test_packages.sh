#!/usr/bin/env bash
# install-packages.sh installs only what is missing, and uses sudo only when it must. It runs on a
# PATH of stand-ins, so nothing is really installed.
set -euo pipefail

bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
ln -s "$(command -v env)" "$bin/env"

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

expect() {
    local status=$1 pattern=$2 output actual=0
    output=$(PATH=$bin "$BASH" scripts/install-packages.sh test 2>&1) || actual=$?
    if [[ $actual != "$status" || ! $output =~ $pattern ]]; then
        echo "expected status $status and '$pattern', but got $actual and '$output'" >&2
        exit 1
    fi
}

stand_in pkg-config true
stand_in ninja true
stand_in Xvfb true
stand_in pgrep true
stand_in dpkg-query 'echo installed'
expect 1 'equivalents of these Debian packages: xdotool$'

stand_in apt-get 'echo "[apt-get $*]"'
stand_in id 'echo 1000'
expect 1 '^As root, please run: .* xdotool$'

stand_in sudo 'printf "[sudo]"; exec "$@"'
expect 0 'packages: xdotool.\[sudo]\[apt-get update.*\[sudo]\[apt-get install .*--no-install-recommends .* xdotool]$'

stand_in id 'echo 0'
expect 0 'packages: xdotool.\[apt-get update[^]]*].\[apt-get install'

stand_in xdotool true
expect 0 '^$'
