#!/usr/bin/env bash
# Usage: install-packages.sh SET...
# Installs whatever is missing from those sets of packages.txt. It does nothing, and asks for
# nothing, when all is there. Without apt it lists what to install.
set -euo pipefail

has() { command -v "$1" >/dev/null; }

is_present() {
    local package=$1 probe=$2
    case $probe in
    command:*) has "${probe#*:}" ;;
    module:*) has pkg-config && pkg-config --exists "${probe#*:}" ;;
    *) ! has apt-get || [[ $(dpkg-query -Wf '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ;;
    esac
}

missing=()
while read -r set package probe; do
    if [[ -n $set && " $* " == *" $set "* ]] && ! is_present "$package" "$probe"; then
        missing+=("$package")
    fi
done <"${BASH_SOURCE[0]%/*}/packages.txt"
((${#missing[@]})) || exit 0

if ! has apt-get; then
    echo "Please install your system's equivalents of these Debian packages: ${missing[*]}" >&2
    exit 1
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
if [[ $(id -u) != 0 ]]; then
    if ! has sudo; then
        echo "As root, please run: apt-get update && apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi

echo "Installing missing packages: ${missing[*]}"
# One unreachable source fails the update, though the others may hold all that is needed.
"${as_root[@]}" apt-get update -qq || echo "apt-get update failed; trying the lists at hand" >&2
"${as_root[@]}" apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 \
    "${missing[@]}"
