#!/usr/bin/env bash
# Usage: lint.sh reformat | format | shell | workflows | tidy[-web|-windows] BUILD_FOLDER
# Runs one tool over all of the project's code, tests included. `tidy` needs a folder that was
# configured with the tests on, and the other two, for those systems' own C, one by `make web` or
# `make windows`.
set -euo pipefail
cd "${BASH_SOURCE[0]%/*}/.."

files() {
    find . \( -name .git -o -name build -o -name node_modules \) -prune -o -name "$1" -print0
}

# Usage: tidy BUILD_FOLDER FLAG..., with the files on standard input.
tidy() {
    local flags=("${@:2}")
    xargs -0 -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$1" \
        "${flags[@]/#/--extra-arg=}" 2>&1 | sed '/^[0-9]* warnings* generated\.$/d'
}

# Debian has no actionlint, so unless it is installed it comes from conda-forge.
lint_workflows() {
    PATH=$PATH:$PWD/build/actionlint/bin
    command -v actionlint >/dev/null || command -v micromamba >/dev/null ||
        { echo "Please install actionlint, or micromamba to fetch it" >&2 && exit 1; }
    command -v actionlint >/dev/null ||
        micromamba create --yes --quiet --prefix "$PWD/build/actionlint" --channel conda-forge actionlint
    actionlint .github/workflows/*.yml
}

case ${1-} in
reformat) files '*.[ch]' | xargs -0 clang-format -i ;;
format) files '*.[ch]' | xargs -0 clang-format --dry-run --Werror ;;
shell) files '*.sh' | xargs -0 shellcheck --external-sources .ci/run ;;
workflows) lint_workflows ;;
tidy) # The flags are for the examples and the fuzzer, which are no part of the build.
    files '*.c' | grep -zvE '/(web|windows)/' |
        tidy "$2" -I"$PWD"/{include,src,tests} -isystem"$2/borrowed" -isystem"$(pkg-config --variable=includedir sdl2)/SDL2"
    ;;
tidy-web) files '*.c' | grep -z /web/ | tidy "$2" -Wno-unused-command-line-argument ;;
tidy-windows) files '*.c' | grep -z /windows/ | tidy "$2" --target=x86_64-w64-mingw32 -Wno-ignored-attributes ;;
*)
    echo "usage: lint.sh reformat | format | shell | workflows | tidy[-web|-windows] BUILD_FOLDER" >&2
    exit 2
    ;;
esac
