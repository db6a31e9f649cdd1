#!/usr/bin/env bash
# Puts the Windows program, the libraries that it loads and their licences into one zip.
#
#   package.sh CACHE BUILD-FOLDER OUTPUT-FOLDER
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=$1 build=$2 output=$3
prefix=$cache/prefix tools=x86_64-w64-mingw32
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
folder=$build/package/Portalscope
library_folders=("$prefix/bin" "/usr/$tools/lib" "$(dirname "$($tools-g++-posix -print-libgcc-file-name)")")

# bundle FILE [SUBFOLDER]: with all that it loads. What is in none of the library folders is Windows' own.
bundle() {
    local name from
    install -D -t "$folder/${2:-}" "$1"
    for name in $($tools-objdump -p "$1" | sed -n 's/^\s*DLL Name: //p'); do
        for from in "${library_folders[@]}"; do
            [[ -f $folder/$name || ! -f $from/$name ]] || bundle "$from/$name"
        done
    done
}

# credit NAME COPYRIGHT-FILE SOURCE-PACKAGE VERSION
credit() {
    local common
    install -D -m 644 "$2" "$folder/licences/$1.txt"
    for common in $(grep -oP '/usr/share/common-licenses/[\w.-]*\w' "$2" | sort -u); do # which Debian only points to
        [[ ! -f $common ]] || install -m 644 "$common" "$folder/licences/$(basename "$common").txt"
    done
    printf '%-24s %s %s\n' "$1" "$3" "$4" >>"$folder/licences/README.txt"
}

credit_source() {
    local debian=$cache/sources/$2/debian
    credit "$1" "$debian/copyright" "$2" "$(dpkg-parsechangelog -l "$debian/changelog" -S Version)"
}

credit_package() {
    # shellcheck disable=SC2016,SC2046 # dpkg expands these, into two words
    credit "$1" "/usr/share/doc/$2/copyright" $(dpkg-query -W -f='${source:Package} ${source:Version}' "$2")
}

rm -rf "$folder"
bundle "$build/portalscope.exe"
bundle "$build/portalscope.com"
for plugin in platforms/qwindows imageformats/qjpeg tls/qschannelbackend; do
    bundle "$prefix/plugins/$plugin.dll" "${plugin%/*}"
done
find "$folder" -type f -exec $tools-strip {} +

mkdir "$folder/licences"
cat >"$folder/licences/README.txt" <<'TEXT'
Portalscope is under the MIT licence: see LICENSE.txt. It comes with the libraries below, whose terms are in this folder.
Qt, OpenAL Soft and mpg123 are under the LGPL. Each is a DLL, which you may replace with a build of your own.

All are built from these Debian source packages, with their code unchanged.
https://snapshot.debian.org/package/ has every version.

TEXT
credit_source Qt qt6-base
credit_source QtKeychain qtkeychain
credit_source OpenAL-Soft openal-soft
credit_source mpg123 mpg123
credit_source fmt fmtlib
credit_source libsquish libsquish
credit_package GLM libglm-dev
credit_package tinygltf libtinygltf-dev
credit_package nlohmann-json nlohmann-json3-dev
credit_package stb libstb-dev
credit_package zlib libz-mingw-w64
credit_package GCC-runtime gcc-mingw-w64-base
credit_package MinGW-w64 mingw-w64-common
# What Qt has built in: FreeType, HarfBuzz, libjpeg, libpng, PCRE2 and others.
(cd "$cache/sources/qt6-base" &&
    find LICENSES src/3rdparty -maxdepth 3 -type f \( -path 'LICENSES/*' -o -iname '*licen[sc]e*' -o -iname 'copy*' \) \
        -exec install -D -m 644 {} "$folder/licences/Qt/{}" \;)

cp "$root/LICENSE" "$folder/LICENSE.txt"
cp -r "$root"/{README.md,CHANGELOG.md,docs} "$folder"

zip=$output/portalscope_${version}_windows.zip
mkdir -p "$output"
rm -f "$zip"
(cd "$folder/.." && zip -qr -9 "$zip" Portalscope)
echo "$zip"
