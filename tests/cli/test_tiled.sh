#!/usr/bin/env bash
# Tiled's maps as files: the picture beside an export, and the tilesets beside a map.
source tests/support/cli.sh

mkdir -p maps/sets
# A seed's course has the same verdict, and gives the same run, as a map and as a level file.
"$game" gen --seed 1 --metres 1200 -o maps/course.tmj
"$game" gen --seed 1 --view side --metres 1200 -o course.level
verdict=$("$game" check --level course.level --route course.inputs)
contains "$verdict" 'fair: '
same "$("$game" check --level maps/course.tmj)" "$verdict"
run=$("$game" sim --level course.level --inputs course.inputs)
contains "$run" '"result":"finished"'
same "$("$game" sim --level maps/course.tmj --inputs course.inputs)" "$run"
same "$(head -c 4 maps/surefoot-tiles.png | tail -c 3)" PNG

contains "$(tr -d ' \t\n' <maps/surefoot.tiled-project)" '"name":"lift","color":"#ff12867c","useAs":["object"],"members":[{"name":"travel_x"'

echo painted >maps/surefoot-tiles.png
rm maps/surefoot-parts.png
"$game" gen --seed 2 --metres 20 -o maps/other.tmj
same "$(<maps/surefoot-tiles.png)" painted
same "$(head -c 4 maps/surefoot-parts.png | tail -c 3)" PNG

contains "$("$game" gen --seed 1 --metres 20 --format tmj 2>note)" '"type":"map"'
contains "$(<note)" 'use -o FILE.tmj'
exits 2 'side view only' gen --seed 1 --view lanes --format tmj

cat >maps/plain <<'END'
<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="sets/plain.tsx"/>
 <layer name="Ground" width="4" height="2"><data encoding="csv">0,0,0,0,0,1,1,1</data></layer>
</map>
END
exits 2 "maps/plain: layer 'Ground': at 1, 1: tileset 'sets/plain.tsx': cannot open it" sim --level maps/plain
mkfifo maps/sets/plain.tsx
exits 2 'not an ordinary file' sim --level maps/plain
rm maps/sets/plain.tsx
echo '<tileset name="plain"/>' >maps/sets/plain.tsx
contains "$("$game" sim --level maps/plain 2>note)" '"result":"finished"'
contains "$(<note)" "solid: 'Ground' (3 tiles)"
contains "$("$game" sim --level maps/plain --solid-layer Ground)" '"result":"finished"'

printf '%s\n' .S.. '####' >text.tmx
contains "$("$game" sim --level text.tmx)" '"result":"finished"'
exits 2 "--solid-layer is for Tiled's maps" sim --level text.tmx --solid-layer Ground
exits 2 "--hero is for Tiled's maps" link text.tmx --hero 20
exits 2 '--solid-layer needs a Tiled map' sim --seed 1 --solid-layer Ground
exits 2 'end the name in .tmj' gen --seed 1 --metres 20 -o course.tmx

# Another game's map: two layers named as ground, a hint, and a verdict that says what it is without.
layer() { echo "<layer name='$1'><data encoding='csv'>$2</data></layer>"; }
cat >other.tmx <<END
<map width="4" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1"/>
$(layer A 0,0,0,0,1,1,0,0) $(layer B 0,0,0,0,0,0,1,1) $(layer Rupees 0,0,1,0,0,0,0,0)
<objectgroup name="&#9;Lad&quot;ders"><object name="x" x="20" width="8" height="8"/></objectgroup></map>
END
exits 2 "with --solid-layer NAME. It may be: 'A', 'B', 'Rupees'" check --level other.tmx
named=(--level other.tmx --solid-layer A --solid-layer B)
contains "$("$game" gen "${named[@]}" --class rupee=coin --format level 2>note)" $'S.o.\n####'
contains "$("$game" check "${named[@]}" 2>note)" "but that is without the map's 'Rupees' and ' Lad\"ders'"
contains "$(<note)" "' Lad\"ders' (1 object)"
contains "$("$game" check "${named[@]}" --json 2>note)" '"left_out":["Rupees"," Lad\"ders"]'
exits 2 "is called 'Gems'" sim "${named[@]}" --class Gems=coin
exits 2 "unknown kind 'money'" sim "${named[@]}" --class Rupees=money
exits 2 'expected NAME=KIND' sim "${named[@]}" --class Rupees
exits 2 '--hero needs a Tiled map' sim --seed 1 --hero 32

# A level's keys are the map's properties.
printf '%s\n' 'view = side' 'speed = 9' 'kill_y = -30' map: .... S... '##.#' >deep.level
"$game" gen --level deep.level -o deep.tmj
same "$("$game" gen --level deep.tmj --format level)" "$(<deep.level)"

# A damaged map is not mistaken for a level with an unknown cell.
echo '[1, 2' >array
exits 2 'the JSON is damaged' sim --level array
tail -c +2 maps/course.tmj >headless
exits 2 'the JSON is damaged' sim --level headless
(echo '<<<<<<< HEAD' && cat maps/course.tmj) >merged.tmj
exits 2 "merged.tmj:1: the JSON is damaged, or no Tiled map: it begins with '<<<<<<< HEAD'" sim --level merged.tmj
exits 2 "merged.tmj:1: the JSON is damaged, or no Tiled map" link merged.tmj
echo '<html>' >page.tmx
exits 2 'the XML is damaged' sim --level page.tmx --solid-layer Ground
: >empty.tmj
exits 2 'the file is empty' sim --level empty.tmj
echo '<map width="1" height="1" tilewidth="8" tileheight="8"><tileset source="empty.tmj" firstgid="1"/>'"$(layer A 1)</map>" >m.tmx
exits 2 "tileset 'empty.tmj': the file is empty" sim --level m.tmx
