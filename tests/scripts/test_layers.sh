#!/usr/bin/env bash
# The layering check passes a clean tree, and names each kind of breach.
set -euo pipefail

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
mkdir "$tree"/{base,game,ui}
echo 'int twice(int);' >"$tree/base/twice.h"
echo 'int twice(int n) { return 2 * n; }' >"$tree/base/twice.c"
echo 'void hud(void);' >"$tree/ui/hud.h"
printf '%s\n' '#include <math.h>' '#include "base/twice.h"' \
    'static const char *const names[] = {"a"};' \
    'double f(int n) { return sqrt(twice(*names[n])); }' >"$tree/game/run.c"
bash scripts/check-layers.sh "$tree"

refuses() {
    local file=$1 expected=$2 output
    shift 2
    printf '%s\n' "$@" >"$tree/$file"
    if output=$(bash scripts/check-layers.sh "$tree") || [[ $output != *"$expected"* ]]; then
        echo "expected a refusal with '$expected', but got '$output'" >&2
        exit 1
    fi
    rm "$tree/$file"
}

refuses game/bad.h 'game/bad.h:1: game may not include ui/hud.h' '#include "ui/hud.h"'
refuses game/bad.h 'may not include ui/hud.h' '#include <ui/hud.h>'
refuses game/bad.h 'may not include base/../ui/hud.h' '#include "base/../ui/hud.h"'
refuses game/bad.h 'the library may not include time.h' '#include <time.h>'
refuses ui/bad.h 'only platform may include SDL.h' '#include <SDL.h>'
refuses ui/bad.h 'only render may include epoxy/gl.h' '#include <epoxy/gl.h>'
refuses game/bad.c 'may not use sin' '#include <math.h>' 'double g(double x) { return sin(x); }'
refuses game/bad.c 'may not use fopen' '#include <stdio.h>' 'FILE *g(void) { return fopen("", "r"); }'
refuses game/bad.c 'may not use strtod' '#include <stdlib.h>' 'double g(void) { return strtod("", 0); }'
refuses game/bad.c 'mutable global' 'int g(void) { static int calls; return calls++; }'
refuses stray.c 'has no place' 'int stray;'
