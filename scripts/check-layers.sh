#!/usr/bin/env bash
# Usage: check-layers.sh [SOURCE_FOLDER]
# Holds the architecture's rules, and prints each breach:
#   - a folder includes only itself and the folders before it in the list below;
#   - SDL stays in platform/, OpenGL in render/, and Emscripten in platform/ and web/;
#   - the library has no mutable globals, and uses only the parts of libc that give the same result
#     on every machine: no clock, locale, files or trigonometry.
set -euo pipefail
cd "${1:-${BASH_SOURCE[0]%/*}/../src}"

library=(base world move proof course game api)
program=(platform io tiled save render audio art scene ui lab app cli web)

library_headers='assert|float|inttypes|limits|math|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
library_calls='mem(chr|cmp|cpy|move|set)|str(n?cmp|n?cpy|r?chr|c?spn|len|str)|v?snprintf'
library_calls+='|[cm]alloc|realloc|free|abort|__assert_fail|qsort|bsearch|l*abs'
library_calls+='|sqrt|fabs|floor|ceil|trunc|l*round|fmod|copysign|ldexp|frexp'

includes_of() {
    grep -rnoE --include='*.[ch]' '^\s*#\s*include\s*["<][^">]+' "$1" |
        sed -E 's/:\s*#\s*include\s*(["<])/ \1 /' || true
}

check_includes() {
    local folder=$1 allowed=$2 place quote header
    while read -r place quote header; do
        if [[ $quote == '"' || -d ${header%%/*} ]]; then
            [[ " $allowed surefoot " == *" ${header%%/*} "* && $header != *..* ]] ||
                echo "$place: $folder may not include $header"
        elif [[ " ${library[*]} " == *" $folder "* ]]; then
            [[ $header =~ ^($library_headers)\.h$ ]] ||
                echo "$place: the library may not include $header"
        elif [[ $header == SDL* && $folder != platform ]]; then
            echo "$place: only platform may include $header"
        elif [[ $header == emscripten* && $folder != platform && $folder != web ]]; then
            echo "$place: only platform and web may include $header"
        elif [[ $header =~ ^(epoxy|GL[A-Z0-9]*)/ && $folder != render ]]; then
            echo "$place: only render may include $header"
        fi
    done < <(includes_of "$folder")
}

# Asks the compiler what the code refers to, which no spelling or macro can hide.
check_symbols() {
    local file object=$scratch/object.o
    while read -r file; do
        # Without position independence, constant tables of pointers count as read-only.
        cc -std=c11 -I. -I../include -w -fno-pic -fno-builtin -fno-stack-protector -c "$file" -o "$object"
        nm -P "$object" | sed "s|^|$file |"
    done < <(find "${library[@]}" -name '*.c' 2>/dev/null) >"$scratch/symbols"
    awk -v allowed="^($library_calls)\$" '
        NR == FNR { if ($3 != "U") ours[$2] = 1; next }
        $3 ~ /^[bBCdDgGsS]$/ { print $1 ": the library may not have the mutable global " $2 }
        $3 == "U" && !($2 in ours) && $2 !~ allowed { print $1 ": the library may not use " $2 }
    ' "$scratch/symbols" "$scratch/symbols"
}

find_breaches() {
    local folder allowed=
    for folder in "${library[@]}" "${program[@]}"; do
        allowed+=" $folder"
        [[ ! -d $folder ]] || check_includes "$folder" "$allowed"
    done
    for folder in *; do
        [[ "$allowed " == *" $folder "* ]] || echo "$folder: has no place in the list of layers"
    done
    check_symbols
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
find_breaches >"$scratch/breaches"
cat "$scratch/breaches"
[[ ! -s $scratch/breaches ]]
