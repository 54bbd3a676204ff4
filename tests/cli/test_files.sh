#!/usr/bin/env bash
# What the commands do to people's files: links, modes, failures, signals, and what is in the way.
source tests/support/cli.sh

printf '%s\n' .S........ '##########' >flat.level
sim=(sim --level flat.level)
long=(sim --seed 1 --view side --autoplay --ticks 90000000)

# Each way to write a file. The file's name follows.
writers=(
    'gen --seed 1 --metres 200 -o'
    'gen --seed 1 --metres 200 --format level -o'
    'gen --seed 1 --metres 200 --format tmj -o'
    'gen --level flat.level --format png -o'
    'shot --level flat.level --size 64x48 -o'
    'sim --seed 1 --record'
    'sim --level flat.level --audio'
    'check --seed 1 --view side --metres 200 --route'
)
listing() { (cd "$1" && echo *); }

for writer in "${writers[@]}"; do
    echo "$writer"
    read -ra command <<<"$writer"
    rm -rf here there
    mkdir here there
    ln -s ../there/middle here/link
    ln -s real.file there/middle
    touch here/surefoot{-parts.png,-tiles.png,.tiled-project}

    # A broken link is written through.
    "$game" "${command[@]}" here/link >/dev/null
    cp there/real.file made

    # A write that fails leaves the file whole, and nothing beside it.
    echo 'my work' >there/real.file
    chmod 640 there/real.file
    status=0
    errors=$( (ulimit -f 0 && "$game" "${command[@]}" here/link 2>&1 >/dev/null)) || status=$?
    same "$status $errors" '1 surefoot: here/link: cannot write it: File too large'
    same "$(<there/real.file), $(listing there)" 'my work, middle real.file'

    # A write that works keeps the links, the mode, and what the command did not make.
    "$game" "${command[@]}" here/link >/dev/null 2>told
    contains "$(<told)" 'is kept as here/../there/real.old-1.file'
    cmp made there/real.file
    same "$(readlink here/link there/middle | xargs)" '../there/middle real.file'
    same "$(stat -c %a there/real.file) $(<there/real.old-1.file)" '640 my work'

    # Writing the same bytes again leaves nothing to keep.
    "$game" "${command[@]}" here/link >/dev/null 2>told
    same "$(<told)$(listing here), $(listing there)" \
        'link surefoot-parts.png surefoot-tiles.png surefoot.tiled-project, middle real.file real.old-1.file'

    # Standard output holds the file alone, after whatever was there. A WAV's header has no sizes.
    [[ $writer == *audio ]] && header=44 || header=0
    "$game" "${command[@]}" /dev/stdout 2>/dev/null | cmp -i "$header" made -
    echo before >log
    "$game" "${command[@]}" /dev/stdout >>log 2>/dev/null
    same "$(head -n 1 log)" before
    cmp -i "$header:$((header + 7))" made log
done

echo "A full disk, a loop of links, a named pipe and a very long name"
exits 1 '/dev/full: cannot write it: No space left' gen --seed 1 --metres 20 -o /dev/full
ln -s loop loop
exits 1 'loop: cannot write it: Too many levels' gen --seed 1 --metres 20 -o loop
mkfifo pipe
"$game" "${sim[@]}" --record pipe >/dev/null &
"$game" verify pipe
wait $!
name=$(printf 'n%.0s' {1..250})
"$game" "${sim[@]}" --record "$name" >/dev/null
"$game" verify "$name"

echo "Each map or level that differs is kept"
for ending in tmj level; do
    for seed in 1 2 3; do
        "$game" gen --seed "$seed" --view side --metres 50 -o "my.$ending"
        "$game" check --level "my.$ending" --window-ms 0
        cp "my.$ending" "seed$seed"
    done
    cmp seed1 "my.old-1.$ending"
    cmp seed2 "my.old-2.$ending"
done

echo "A JSON course that was edited is kept"
"$game" gen --seed a --metres 50 -o e.json
sed -i '2s/{/{"note":"mine",/' e.json
cp e.json edited
exits 0 'is kept as e.old-1.json' gen --seed a --metres 50 -o e.json
cmp edited e.old-1.json

echo "A replay that differs is kept"
"$game" sim --seed a --autoplay --ticks 300 --record good.replay >/dev/null
cp good.replay best
"$game" sim --seed b --ticks 1 --record good.replay >/dev/null 2>told
contains "$(<told)" 'is kept as good.old-1.replay'
cmp best good.old-1.replay
contains "$("$game" verify good.replay)" 'in 1 tick '

echo "Pictures and sounds replace their own kind"
mkdir own
for size in 32 48; do
    "$game" shot --level flat.level --size "${size}x32" -o own/a.png
    "$game" "${sim[@]}" --ticks "$size" --audio own/a.wav >/dev/null
done
same "$(listing own)" 'a.png a.wav'
cp best own/a.replay
cp surefoot-tiles.png own/a.png
"$game" shot --level flat.level --size 32x32 -o own/a.png
cmp surefoot-tiles.png own/a.old-1.png

echo "No output is an input, by any name"
mkdir -p map/sets
echo '<tileset name="t"><tile id="0" type="solid"/></tileset>' >map/sets/t.tsx
echo '<template><object type="start"><point/></object></template>' >map/sets/start.tx
cat >map/m.tmx <<'END'
<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="sets/t.tsx"/>
 <layer name="Ground" width="4" height="2"><data encoding="csv">0,0,0,0,1,1,1,1</data></layer>
 <objectgroup><object id="1" template="sets/start.tx" x="8" y="8"/></objectgroup>
</map>
END
echo 'coyote_time = 0.2' >map/a.tuning
ln -s map/sets/t.tsx soft
ln map/sets/start.tx hard
before=$(cat map/?.* map/sets/*)
for input in map/m.tmx map/a.tuning map/sets/t.tsx map/sets/../sets/start.tx soft hard; do
    for writer in 'gen --format level -o' 'shot -o' 'sim --record' 'sim --audio' 'check --route' \
        'play --record'; do
        [[ $writer == gen* && $input == *.tmx ]] && continue
        read -ra command <<<"$writer"
        exits 2 'is an input, and would be overwritten' "${command[@]}" "$input" \
            --level map/m.tmx --tuning map/a.tuning
    done
done
same "$(cat map/?.* map/sets/*)" "$before"
exits 2 'is an input' play --record config/surefoot/settings.txt
exits 2 'is an input' play --ghost own/a.replay --record own/../own/a.replay

echo "No two outputs are one file"
ln -s new ahead
for other in new ./new own/../new ahead; do
    exits 2 '--record and --audio both go to' "${sim[@]}" --record new --audio "$other"
done
[[ ! -e new ]] || fail "the file was made"
exits 2 '--record and --audio both go to' "${sim[@]}" --record own/a.wav --audio own/a.wav
exits 2 '--record and standard output both go to' "${sim[@]}" --record stdout
"$game" "${sim[@]}" --record /dev/null --audio /dev/null >/dev/null

echo "A signal leaves the old files, and nothing else"
before=$(cksum own/*)
for signal in INT TERM HUP; do
    env --default-signal "$game" "${long[@]}" --record own/a.replay --audio own/a.wav &
    until compgen -G 'own/a.replay.*.part' >/dev/null; do kill -0 $!; done
    kill -"$signal" $!
    status=0
    wait $! || status=$?
    same "$(kill -l "$status") $(cksum own/*)" "$signal $before"
done
env --default-signal "$game" "${long[@]}" --trace --record own/a.replay | head -n 1 >/dev/null || true
same "$(cksum own/*)" "$before"
