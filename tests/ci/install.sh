#!/usr/bin/env bash
# A fresh clone installs, and packs a .deb, and both run with the clone gone. The clone is of the
# last commit. It is not optimised, to save time.
project=$PWD
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh
unset MAKEFLAGS

git clone --quiet "$project" clone
make -C clone install deb PREFIX="/opt/sure foot" DESTDIR="$scratch/staged" \
    CMAKE_FLAGS="-DCMAKE_BUILD_TYPE=None" >made
mv clone/build/packages/surefoot_*.deb surefoot.deb
rm -rf clone
dpkg-deb --extract surefoot.deb unpacked

expected=$("$game" sim --seed acorn --autoplay --metres 50)
for root in "$scratch/staged/opt/sure foot" "$scratch/unpacked/usr"; do
    same "$(cd / && "$root/bin/surefoot" sim --seed acorn --autoplay --metres 50)" "$expected"
    (cd / && "$root/bin/surefoot" shot --seed acorn --size 160x90 -o "$scratch/shot.png")
    contains "$(head -c 4 shot.png)" PNG
    rm shot.png
    desktop-file-validate "$root/share/applications/surefoot.desktop"
    appstreamcli validate --no-net "$root"/share/metainfo/*.metainfo.xml
    same "$(zcat -f "$root"/share/man/man6/surefoot.6* | groff -man -ww -z 2>&1)" ""
    contains "$(<"$root/share/doc/surefoot/FONT-LICENSE")" "SIL OPEN FONT LICENSE"
    for file in bash-completion/completions/surefoot icons/hicolor/{scalable/apps/surefoot.svg,48x48/apps/surefoot.png}; do
        [[ -s $root/share/$file ]] || fail "$root lacks $file"
    done
done

# The library is installed, but not packed. tests/ci/library.sh puts it to use.
for file in libsurefoot.{so,a} surefoot.{h,pc} surefoot-config.cmake; do
    [[ $(find -L staged -name "$file" -type f) ]] || fail "the install lacks $file"
done

depends=$(dpkg-deb --field surefoot.deb Depends)
for package in libc6 libsdl2-2.0-0 libepoxy0 libpng16-16 libcjson1 libexpat1 libzstd1 zlib1g libgl1; do
    contains "$depends" "$package"
done
apt-get install --simulate --no-install-recommends ./surefoot.deb >planned
same "$(grep '^Inst' planned | cut -d' ' -f2)" surefoot

# With the optimised game in its place.
strip -o unpacked/usr/bin/surefoot "$game"
bytes=$(find unpacked -type f -exec cat {} + | wc -c)
echo "installed: $bytes bytes"
((bytes < 2500000)) || fail "the installed game takes $bytes bytes"
