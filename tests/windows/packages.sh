#!/usr/bin/env bash
# Usage: packages.sh GAME STEM
# Unpacks STEM-windows.zip and the library's zip, and holds them under Wine to GAME, the one for Linux.
source tests/windows/wine.sh
project=$PWD linux=$(realpath "$game") folder="$work/Mes jeux é 狐"
mkdir "$folder"
unzip -q "$2-windows.zip" -d "$folder"
unzip -q "$2-windows-library.zip" -d "$work/library"
cd "$folder"

windows() { wine surefoot.exe "$@"; }
same() { [[ $1 == "$2" ]] || fail "expected '$2', but got '$1'"; }
alike() { same "$(windows "$@" 2>&1)" "$("$linux" "$@" 2>&1)"; }

echo "It is one windowed program, with an icon, that needs only Windows"
headers=$(x86_64-w64-mingw32-objdump -p surefoot.exe)
[[ $headers == *"(Windows GUI)"* && $(wrestool -l -t 14 surefoot.exe) ]] || fail "it has a console, or no icon"
! grep -iE 'DLL Name: (lib|sdl|zlib)' <<<"$headers" || fail "it needs a DLL"

echo "The commands print what they print on Linux"
cp "$project/levels/showcase-side.level" .
alike sim --seed 'Лес 🦊' --autoplay --metres 300
alike check --seeds 1..4 --metres 200 --jobs 2 --json
alike link showcase-side.level
alike feel --json
alike sim --level missing.level
mkdir folder
alike gen --seed 1 --metres 50 -o folder
same "$("$linux" link showcase-side.level | windows link /dev/stdin)" "$("$linux" link showcase-side.level)"
same "$({ windows gen --seed 1 --view side --metres 3000 | head -c 1 || true; } 2>&1)" "{"
[[ $(script -qc 'wine surefoot.exe check --level Лесé.level' /dev/null) == *Лесé.level* ]] ||
    fail "a console garbles what is not ASCII"
same "$(windows sim --seed 1 --ticks 99 --record /dev/stdout 2>/dev/null | cksum)" \
    "$("$linux" sim --seed 1 --ticks 99 --record /dev/stdout 2>/dev/null | cksum)"

echo "Paths may have drives, backslashes and any script, and an old file is kept"
mkdir "карты"
windows gen --seed 1 --view side --metres 100 -o "$(winepath -w "$PWD/карты")\\森.tmj"
same "$(windows check --level 'карты\森.tmj' 2>/dev/null)" "$("$linux" check --level карты/森.tmj 2>/dev/null)"
windows gen --seed 2 --view side --metres 100 -o 'карты\森.tmj' 2>/dev/null
[[ -s карты/森.old-1.tmj ]] || fail "the old map was not kept"
same "$(windows sim --seed 1 --view side --pieces "карты\\" --autoplay --metres 300 2>/dev/null)" \
    "$("$linux" sim --seed 1 --view side --pieces карты --autoplay --metres 300 2>/dev/null)"
windows shot --seed 1 --size 160x90 -o shot.png
[[ $(identify -format %k shot.png) -gt 500 ]] || fail "the shot is blank"

echo "The DLL serves a program"
x86_64-w64-mingw32-gcc "$project/examples/run_and_verify.c" -I"$work/library/include" \
    -L"$work/library/lib" -lsurefoot -o "$work/library/bin/example.exe"
wine "$work/library/bin/example.exe" >/dev/null

find_window() { window=$(xdotool search --onlyvisible --name '^Surefoot$' 2>/dev/null) && xdotool windowfocus --sync "$window"; }
is_drawn() { [[ $(import -window "$window" png:- | identify -format %k -) -gt 2000 ]]; }
close_window() {
    await press_and_test Escape press_and_test q has_exited
    expect_clean_exit
}
play() {
    rm -f run.replay
    "$@" --size 320x180 --quality low --record run.replay >"$work/out" &
    game_pid=$!
    await find_window
    await is_drawn
    await press_and_test Return is_recording run.replay
    await has_printed 1
    close_window
    "$linux" verify run.replay >/dev/null
}

# With no input, a run on each of these seeds is soon over.
echo "The window takes keys and draws each view, and saves pass to and from Linux"
data=$(winepath -u "$(wine cmd /c 'echo %APPDATA%' | tr -d '\r')")
rm -rf "$data/surefoot"
play env XDG_DATA_HOME="$data" XDG_CONFIG_HOME="$data" "$linux" play --seed from-linux --view lanes
for view in side lanes walls; do
    play wine surefoot.exe play --seed "猫-$view" --view "$view"
done
play env XDG_DATA_HOME="$data" XDG_CONFIG_HOME="$data" "$linux" play --seed back-again --view lanes
for seed in from-linux 猫-{side,lanes,walls} back-again; do
    grep -qa "$seed" "$data/surefoot/profile" || fail "the profile has lost $seed"
done

kill_all() {
    wineserver --kill
    wineserver --wait
}
start() {
    wine surefoot.exe "$@" --size 480x270 >"$work/out" &
    game_pid=$!
    await find_window
    await is_drawn
}

echo "A level is watched, and the editor saves it"
printf '%s\r\n' '.S.......F' '##########' >'моя.level'
start play --level 'моя.level' --autoplay --quality low
await has_printed 1
printf '%s\r\n' '.S..ooo..F' '##########' >new.level
mv new.level 'моя.level'
await has_printed 2
[[ $(line 2) == *'"coins":3'* ]] || fail "the second run was not of the new level"
close_window
start edit 'новая.level'
await press_and_test s test -s 'новая.level'
alike check --level 'новая.level'
kill_all

echo "Two copies at once each keep their runs"
for seed in two right; do
    wine surefoot.exe play --seed "$seed-twin" --view lanes --size 320x180 --quality low >"$seed" &
done
has_twins() {
    mapfile -t twins < <(xdotool search --onlyvisible --name '^Surefoot$' 2>/dev/null)
    ((${#twins[@]} == 2))
}
# With no window manager, only a click takes Wine from one window to another. This one is on Run.
has_run() {
    xdotool mousemove --window "$window" 160 152 click 1 sleep 0.5
    (($(grep -l result two right | wc -l) == $1))
}
await has_twins
xdotool windowmove "${twins[0]}" 0 0 windowmove "${twins[1]}" 320 300
window=${twins[0]} await has_run 1
window=${twins[1]} await has_run 2
for seed in two-twin right-twin back-again; do
    await grep -qa "$seed" "$data/surefoot/profile"
done
kill_all

echo "A double click opens the title"
wine start /unix "$PWD/surefoot.exe" &>/dev/null
await find_window
await is_drawn
