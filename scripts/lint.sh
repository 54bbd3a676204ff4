#!/usr/bin/env bash
# Usage: lint.sh reformat | format | shell | tidy BUILD_FOLDER
# Runs one tool over all of the project's code, tests included. `tidy` needs a folder that was
# configured with the tests on.
set -euo pipefail
cd "${BASH_SOURCE[0]%/*}/.."

files() {
    find . \( -name .git -o -name build -o -name node_modules \) -prune -o -name "$1" -print0
}

case ${1-} in
reformat) files '*.[ch]' | xargs -0 clang-format -i ;;
format) files '*.[ch]' | xargs -0 clang-format --dry-run --Werror ;;
shell) files '*.sh' | xargs -0 shellcheck --external-sources .ci/run ;;
tidy)
    files '*.c' | xargs -0 -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p "$2" 2>&1 |
        sed '/^[0-9]* warnings* generated\.$/d'
    ;;
*)
    echo "usage: lint.sh reformat | format | shell | tidy BUILD_FOLDER" >&2
    exit 2
    ;;
esac
