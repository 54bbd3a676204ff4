#!/usr/bin/env bash
# A locale with a decimal comma changes nothing that is read or written. Few machines have one
# installed, so this makes its own.
source tests/support/cli.sh

if ! command -v localedef >/dev/null; then
    echo "skipped: there is no localedef to make a locale with"
    exit 0
fi
{
    printf '%s\n' '<code_set_name> ANSI_X3.4-1968' '<escape_char> /' CHARMAP
    for code in {0..127}; do printf '<U%04X> /x%02x\n' "$code" "$code"; done
    echo 'END CHARMAP'
} >ascii
printf '%s\n' LC_NUMERIC 'decimal_point ","' 'thousands_sep "."' 'grouping 3' 'END LC_NUMERIC' >source
localedef -c -f ./ascii -i ./source ./comma 2>/dev/null || true # it warns of the missing sections

with_comma() {
    env -u LC_ALL LOCPATH="$PWD" LANG=C LC_NUMERIC=comma "$@"
}
same "$(with_comma printf %.1f 1)" 1,0

printf '%s\n' 'speed = 10.5' map: .S............ '##############' >level
echo '3.5m +jump' >inputs
for command in 'sim --level level --inputs inputs --set jump_height=2.5 --trace' \
    'gen --seed 1 --view side --metres 50.5' tuning; do
    read -ra words <<<"$command"
    same "$(with_comma "$game" "${words[@]}")" "$(LC_ALL=C "$game" "${words[@]}")"
done
with_comma "${game%/*}/tests/test_base_locale"
