#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER [core] [frames] [launch] [restart] [memory] [size] [check] [page]
# The figures of docs/performance.md: those named, or all. Leave the machine idle meanwhile.
set -euo pipefail
here=${BASH_SOURCE[0]%/*} build=${1:?the build folder}
shift
(($#)) || set -- core frames launch restart memory size check page

installed_size() {
    local stage
    stage=$(mktemp -d)
    DESTDIR=$stage cmake --install "$build" --component game --strip >/dev/null
    find "$stage" -type f -printf '%s\n' |
        awk '{ bytes += $1 } END { printf "installed size: %.2f MB\n", bytes / 1e6 }'
    rm -rf "$stage"
}

for part; do
    case $part in
    core) "$build/surefoot" bench && "$build/bench/frame_work" ;;
    frames | launch | restart) bash "$here/window.sh" "$build" "$part" ;;
    memory) "$build/bench/marathon" ;;
    size) installed_size ;;
    check) bash "$here/check.sh" "$build" ;;
    page)
        make web node_modules/.package-lock.json BUILD="$build" >/dev/null
        bash scripts/install-packages.sh browser
        SUREFOOT_BUILD=$build node "$here/page.js"
        ;;
    *) sed -n '2s/^# //p' "$0" >&2 && exit 2 ;;
    esac
done
