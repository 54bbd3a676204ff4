#!/usr/bin/env bash
# The settings file, as far as it can be seen without a window.
source tests/support/cli.sh

unset DISPLAY WAYLAND_DISPLAY
export SDL_VIDEODRIVER=offscreen HOME=$scratch/home
file=$XDG_CONFIG_HOME/surefoot/settings.txt
# Looking for a display comes after the settings, so it shows that they did not stop the start.
starts() { exits 1 'there is no display' "$@"; }

"$game" sim --seed fox --ticks 1 >/dev/null
"$game" play --help >/dev/null
[[ ! -e $XDG_CONFIG_HOME ]] || fail "something other than playing wrote settings"

starts
contains "$(<"$file")" $'(on or off).\nauto_turn = on\n'
starts play
same "$(wc -l <stderr)" 1

printf '%s\n' '// mine' 'bob = maybe' 'mouse_sensitivity = 900' | tee mine >"$file"
starts play
contains "$(<stderr)" "$file:2: bob must be on or off, not 'maybe'"
contains "$(<stderr)" "$file:3: mouse_sensitivity"
cmp mine "$file"
"$game" sim --seed fox --ticks 1 2>stderr >/dev/null
same "$(<stderr)" ""

rm "$file"
ln -s "$scratch/unmounted" "$file"
starts play
contains "$(<stderr)" "$file: cannot open it"
[[ -L $file && ! -e unmounted ]] || fail "a broken link was written over or through"

XDG_CONFIG_HOME=$scratch/mine starts play
contains "$(<stderr)" "mine/surefoot/settings.txt: cannot"
XDG_CONFIG_HOME=relative starts play
[[ -s $HOME/.config/surefoot/settings.txt && ! -e relative ]] || fail "HOME is not the fallback"
XDG_CONFIG_HOME='' HOME='' starts play
contains "$(<stderr)" "neither XDG_CONFIG_HOME nor HOME"
